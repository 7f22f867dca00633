package pots.scripts;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import pots.testing.BashRunner;
import pots.testing.CommandResult;
import pots.testing.NeedsLinux;
import pots.testing.NeedsShell;

/** Tests {@code src/scripts/grade.sh} with the real compilers, on the single case 1 1 1. */
@NeedsShell
class GradeScriptIt {
  private static final String ACCEPTED = ": accepted: all 1 case";
  private static final String C_SOURCE =
      "#include <stdio.h>\nint main() { puts(\"1 FILL(1)\"); return 0; }";
  private static final String PYTHON_SOURCE = "print('1 FILL(1)')";
  private static final String JAVA_SOURCE =
      "public class %s { public static void main(String[] a) { System.out.print(\"1 FILL(1)\"); }}";

  private final Path directory;
  private final BashRunner shell;

  GradeScriptIt(@TempDir Path directory) throws Exception {
    this.directory = directory;
    shell = new BashRunner(directory);
    String setupScript =
        """
        mkdir bin submissions; echo 1 1 1 > case.in; cp "${JAR%/target/*}/src/scripts/grade.sh" .
        printf '#!/bin/sh\\nexec "$JAVA" -jar "$JAR" "$@"\\n' > bin/pots; chmod +x bin/pots
        """;
    assertThat(shell.runScript(setupScript)).isEqualTo(CommandResult.ofSuccess(""));
    assumeTrue(
        shell.runScript("g++ --version && python3 --version").exitCode() == 0, "needs compilers");
  }

  private void writeSubmission(String name, String text) throws IOException {
    Path file = directory.resolve("submissions").resolve(name);
    Files.createDirectories(file.getParent());
    Files.writeString(file, text);
  }

  private CommandResult runWithTools(String command) throws Exception {
    return shell.runScript("PATH=$PWD/bin:${JAVA%/*}:$PATH; " + command);
  }

  /** Returns the output lines of the script, run by {@code shellCommand}. */
  private List<String> gradeSubmissions(String shellCommand) throws Exception {
    CommandResult result =
        runWithTools(shellCommand + " grade.sh submissions reports -i case.in --time-limit 60");
    assertThat(result).isEqualTo(CommandResult.ofSuccess(result.stdout()));
    return result.stdout().lines().toList();
  }

  @ParameterizedTest
  @ValueSource(strings = {"dash", "bash", "zsh --emulate sh"})
  void printsOneLinePerSubmissionDespiteJvmNotices(String shellCommand) throws Exception {
    assumeTrue(shell.runScript(shellCommand + " -c :").exitCode() == 0, "needs " + shellCommand);
    writeSubmission("a b.cpp", C_SOURCE);
    writeSubmission("b.c", C_SOURCE.replace("return 0", "return 1"));
    writeSubmission("c.java", JAVA_SOURCE.formatted("Main"));
    writeSubmission("d.java", "class Main {}");
    writeSubmission("e.py", PYTHON_SOURCE);
    for (String name : List.of("f.cpp", "g.java", "h.py", "i.txt", ".hidden.c", "__MACOSX/a.c")) {
      writeSubmission(name, "no code at all");
    }
    writeSubmission("j k/week [1]/pots.c", C_SOURCE);
    writeSubmission("l/pots.c", C_SOURCE.replace("FILL", "DROP"));
    writeSubmission("m\nn.py", PYTHON_SOURCE);
    assertThat(gradeSubmissions("JAVA_TOOL_OPTIONS=-Xss1m " + shellCommand))
        .containsExactly(
            "a b.cpp" + ACCEPTED,
            "b.c: runtime error on case 1 of 1",
            "c.java" + ACCEPTED,
            "d.java: not judged: no clear entry point: no class has a main method",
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
    writeSubmission("package.java", "package poj.p3414;\n" + JAVA_SOURCE.formatted("Main"));
    writeSubmission("bom.JAVA", "\ufeff" + JAVA_SOURCE.formatted("Main"));
    writeSubmission("Main (1).java", helper + JAVA_SOURCE.formatted("Pots"));
    writeSubmission("Jugs.java", "// was class Main\n" + JAVA_SOURCE.formatted("Jugs"));
    String packagePrivateSource = JAVA_SOURCE.formatted("Solution").replaceFirst("public ", "");
    writeSubmission("private.java", packagePrivateSource);
    writeSubmission(
        "instance.java", "public class Main { void main() {} }\n" + packagePrivateSource);
    writeSubmission(
        "other.java", "class Main { static void main(int a) {} }\n" + packagePrivateSource);
    writeSubmission("utf8.java", JAVA_SOURCE.formatted("Main").replace("] a", "] größe"));
    String latin1 = "// größe\n" + JAVA_SOURCE.formatted("Main");
    Files.writeString(directory.resolve("submissions/latin1.java"), latin1, ISO_8859_1);
    writeSubmission("queue.PY", "import queue; queue.Queue()\n" + PYTHON_SOURCE);
    for (String name : List.of("a.cc", "b.cxx", "c.C", "d.CPP", "-e.Cpp")) {
      writeSubmission(name, "namespace std {}\n" + C_SOURCE);
    }
    assertThat(gradeSubmissions("sh")).hasSize(15).allMatch(line -> line.endsWith(ACCEPTED));
  }

  @Test
  void buildsAllSourcesOfDirectoryTogether() throws Exception {
    writeSubmission("cpp/src/main.cpp", "#include \"bfs.h\"\nint main() { solve(); }");
    writeSubmission("cpp/src/bfs.CPP", C_SOURCE.replace("main", "solve"));
    writeSubmission("cpp/include/bfs.h", "int solve();");
    for (String skipped : List.of("build/CMakeFiles/id.c", "__MACOSX/main.cpp", "src/._bfs.cpp")) {
      writeSubmission("cpp/" + skipped, "no code at all");
    }
    writeSubmission(
        "java/Main.java",
        "public class Main { public static void main(String[] a) { model.State.main(a); }}");
    writeSubmission(
        "java/model/State (2).java", "package model;\n" + JAVA_SOURCE.formatted("State"));
    writeSubmission("python/app/main.py", "import solver");
    writeSubmission("python/app/solver.py", PYTHON_SOURCE);
    for (int run = 0; run < 2; run++) {
      assertThat(gradeSubmissions("sh"))
          .containsExactly("cpp" + ACCEPTED, "java" + ACCEPTED, "python" + ACCEPTED);
    }
    assertThat(directory.resolve("submissions/python/app").toFile().list()).hasSize(2);
  }

  @Test
  void reportsNotJudgedForAmbiguousSubmission() throws Exception {
    writeSubmission("a/main.c", C_SOURCE);
    writeSubmission("a/test.py", PYTHON_SOURCE);
    writeSubmission("b/first.cpp", C_SOURCE);
    writeSubmission("b/second.cpp", C_SOURCE);
    writeSubmission("c/first.py", PYTHON_SOURCE);
    writeSubmission("c/second.py", PYTHON_SOURCE);
    writeSubmission("d/First.java", JAVA_SOURCE.formatted("First"));
    writeSubmission("d/Second.java", JAVA_SOURCE.formatted("Second"));
    writeSubmission("e/app/main.py", "from . import solver");
    writeSubmission("e/app/solver.py", PYTHON_SOURCE);
    writeSubmission("f/notes.txt", "");
    assertThat(gradeSubmissions("sh"))
        .zipSatisfy(
            List.of(
                "several languages",
                "2 source files do not build together",
                "no clear entry point",
                "no clear entry point",
                "cannot start ./app/main.py",
                "no C, C++, Java or Python source"),
            (line, reason) -> assertThat(line).contains(": not judged: " + reason));
  }

  @Test
  void reportsNotJudgedForMissingOrBrokenTool() throws Exception {
    writeSubmission("a.java", JAVA_SOURCE.formatted("Main"));
    writeSubmission("b.c", C_SOURCE);
    shell.runScript(
        "sed -i.old s/iconv/absent-iconv/g grade.sh; echo 'exit 1' > bin/gcc; chmod +x bin/gcc");
    assertThat(gradeSubmissions("sh"))
        .containsExactly(
            "a.java: not judged: absent-iconv is not installed",
            "b.c: not judged: gcc does not work; see reports/b.c/errors.txt");
  }

  @Test
  @NeedsLinux
  void passesOptionsToJudge() throws Exception {
    writeSubmission("big.py", "import time\nbig = b'x' * 100_000_000\ntime.sleep(60)");
    assertThat(
            runWithTools(
                    "sh grade.sh submissions reports --input=case.in --time-limit 50 --memory-limit"
                        + " 64")
                .stdout())
        .isEqualTo("big.py: memory limit exceeded on case 1 of 1\n");
    assertThat(runWithTools("sh grade.sh submissions reports --time-limit x").stdout())
        .startsWith("big.py: not judged: pots judge gave no verdict");
  }

  @ParameterizedTest
  @CsvSource({
    "submissions, usage:",
    "missing reports, SUBMISSIONS_DIR must be a directory",
    "submissions submissions, must not be inside",
    "submissions ., must not be inside"
  })
  void rejectsInvalidArguments(String arguments, String expectedText) throws Exception {
    runWithTools("sh grade.sh " + arguments).assertStderrLine(2, "grade.sh: ", expectedText);
  }
}
