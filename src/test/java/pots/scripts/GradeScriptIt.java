package pots.scripts;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static pots.scripts.GradingFixture.ACCEPTED;
import static pots.scripts.GradingFixture.C_SOURCE;
import static pots.scripts.GradingFixture.JAVA_SOURCE;
import static pots.scripts.GradingFixture.PYTHON_SOURCE;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import pots.testing.NeedsShell;

/** Tests {@code src/scripts/grade.sh} with the real compilers, on the single case 1 1 1. */
@NeedsShell
class GradeScriptIt {
  private final Path directory;
  private final GradingFixture fixture;

  GradeScriptIt(@TempDir Path directory) throws Exception {
    this.directory = directory;
    fixture = new GradingFixture(directory);
  }

  @ParameterizedTest
  @ValueSource(strings = {"dash", "bash", "zsh --emulate sh"})
  void printsOneLinePerSubmissionDespiteJvmNotices(String shellCommand) throws Exception {
    assumeTrue(fixture.runScript(shellCommand + " -c :").exitCode() == 0, "needs " + shellCommand);
    fixture.writeSubmission("a b.cpp", C_SOURCE);
    fixture.writeSubmission("b.c", C_SOURCE.replace("return 0", "return 1"));
    fixture.writeSubmission("c.java", JAVA_SOURCE.formatted("Main"));
    fixture.writeSubmission("d.java", "class Main {}");
    fixture.writeSubmission("e.py", PYTHON_SOURCE);
    for (String name : List.of("f.cpp", "g.java", "h.py", "i.txt", ".hidden.c", "__MACOSX/a.c")) {
      fixture.writeSubmission(name, "no code at all");
    }
    fixture.writeSubmission("j k/week [1]/pots.c", C_SOURCE);
    fixture.writeSubmission("l/pots.c", C_SOURCE.replace("FILL", "DROP"));
    fixture.writeSubmission("m\nn.py", PYTHON_SOURCE);
    assertThat(fixture.gradeSubmissions("JAVA_TOOL_OPTIONS=-Xss1m " + shellCommand))
        .containsExactly(
            "a b.cpp" + ACCEPTED,
            "b.c: runtime error on case 1 of 1",
            "c.java" + ACCEPTED,
            "d.java: not judged: no clear entry point: no class has a main"
                + " method, or another file references each one",
            "e.py" + ACCEPTED,
            "f.cpp: does not compile",
            "g.java: does not compile",
            "h.py: does not compile",
            "i.txt: not judged: no C, C++, Java or Python source file",
            "j k" + ACCEPTED,
            "l: wrong answer on case 1 of 1",
            "m?n.py: not judged: a file name contains a line break");
    assertThat(directory.resolve("reports/j k/report.txt")).content().startsWith("accepted");
    assertThat(directory.resolve("reports/e.py/errors.txt")).content().contains("Picked up");
  }

  @Test
  void acceptsAnyEncodingPackageAndFileName() throws Exception {
    String helper = "class A { public static void main(String[] a) {} }\n";
    fixture.writeSubmission("package.java", "package poj.p3414;\n" + JAVA_SOURCE.formatted("Main"));
    fixture.writeSubmission("bom.JAVA", "\ufeff" + JAVA_SOURCE.formatted("Main"));
    fixture.writeSubmission("Main (1).java", helper + JAVA_SOURCE.formatted("Pots"));
    fixture.writeSubmission("Jugs.java", "// was class Main\n" + JAVA_SOURCE.formatted("Jugs"));
    String packagePrivateSource = JAVA_SOURCE.formatted("Solution").replaceFirst("public ", "");
    fixture.writeSubmission("private.java", packagePrivateSource);
    fixture.writeSubmission(
        "instance.java", "public class Main { void main() {} }\n" + packagePrivateSource);
    fixture.writeSubmission(
        "other.java", "class Main { static void main(int a) {} }\n" + packagePrivateSource);
    fixture.writeSubmission("utf8.java", JAVA_SOURCE.formatted("Main").replace("] a", "] größe"));
    String latin1 = "// größe\n" + JAVA_SOURCE.formatted("Main");
    Files.writeString(directory.resolve("submissions/latin1.java"), latin1, ISO_8859_1);
    fixture.writeSubmission("queue.PY", "import queue; queue.Queue()\n" + PYTHON_SOURCE);
    for (String name : List.of("a.cc", "b.cxx", "c.C", "d.CPP", "-e.Cpp")) {
      fixture.writeSubmission(name, "namespace std {}\n" + C_SOURCE);
    }
    assertThat(fixture.gradeSubmissions("sh"))
        .hasSize(15)
        .allMatch(line -> line.endsWith(ACCEPTED));
  }

  @Test
  void buildsAllSourcesOfDirectoryTogether() throws Exception {
    fixture.writeSubmission("cpp/src/main.cpp", "#include \"bfs.h\"\nint main() { solve(); }");
    fixture.writeSubmission("cpp/src/bfs.CPP", C_SOURCE.replace("main", "solve"));
    fixture.writeSubmission("cpp/include/bfs.h", "int solve();");
    for (String skipped : List.of("build/CMakeFiles/id.c", "__MACOSX/main.cpp", "src/._bfs.cpp")) {
      fixture.writeSubmission("cpp/" + skipped, "no code at all");
    }
    fixture.writeSubmission(
        "java/Main.java",
        "public class Main { public static void main(String[] a) { model.State.main(a); }}");
    fixture.writeSubmission(
        "java/model/State (2).java", "package model;\n" + JAVA_SOURCE.formatted("State"));
    fixture.writeSubmission("python/app/main.py", "import solver");
    fixture.writeSubmission("python/app/solver.py", PYTHON_SOURCE);
    for (int run = 0; run < 2; run++) {
      assertThat(fixture.gradeSubmissions("sh"))
          .containsExactly("cpp" + ACCEPTED, "java" + ACCEPTED, "python" + ACCEPTED);
    }
    assertThat(directory.resolve("submissions/python/app").toFile().list()).hasSize(2);
  }

  @Test
  void reportsNotJudgedForAmbiguousSubmission() throws Exception {
    fixture.writeSubmission("a/main.c", C_SOURCE);
    fixture.writeSubmission("a/test.py", PYTHON_SOURCE);
    fixture.writeSubmission("b/first.cpp", C_SOURCE);
    fixture.writeSubmission("b/second.cpp", C_SOURCE);
    fixture.writeSubmission("c/first.py", PYTHON_SOURCE);
    fixture.writeSubmission("c/second.py", PYTHON_SOURCE);
    fixture.writeSubmission("d/First.java", JAVA_SOURCE.formatted("First"));
    fixture.writeSubmission("d/Second.java", JAVA_SOURCE.formatted("Second"));
    fixture.writeSubmission("e/app/main.py", "from . import solver");
    fixture.writeSubmission("e/app/solver.py", PYTHON_SOURCE);
    fixture.writeSubmission("f/notes.txt", "");
    assertThat(fixture.gradeSubmissions("sh"))
        .zipSatisfy(
            List.of(
                "several languages",
                "2 source files do not build together",
                "no clear entry point",
                "no clear entry point",
                "cannot start app/main.py",
                "no C, C++, Java or Python source"),
            (line, reason) -> assertThat(line).contains(": not judged: " + reason));
  }

  @Test
  void reportsNotJudgedForMissingOrBrokenTool() throws Exception {
    fixture.writeSubmission("a.java", JAVA_SOURCE.formatted("Main"));
    fixture.writeSubmission("b.c", C_SOURCE);
    fixture.writeSubmission("c.cpp", C_SOURCE);
    fixture.writeSubmission("d.py", PYTHON_SOURCE);
    fixture.runScript("echo 'exit 1' | tee bin/gcc bin/javac > bin/python3; chmod +x bin/*");
    assertThat(fixture.gradeSubmissions("CXX=absent-c++ sh"))
        .containsExactly(
            "a.java: not judged: javac does not work; see reports/a.java/errors.txt",
            "b.c: not judged: gcc does not work; see reports/b.c/errors.txt",
            "c.cpp: not judged: absent-c++ is not installed",
            "d.py: not judged: python3 does not work; see reports/d.py/errors.txt");
  }
}
