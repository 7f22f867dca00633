package pots.scripts;

import static org.assertj.core.api.Assertions.assertThat;
import static pots.scripts.GradingFixture.ACCEPTED;
import static pots.scripts.GradingFixture.C_SOURCE;
import static pots.scripts.GradingFixture.JAVA_SOURCE;
import static pots.scripts.GradingFixture.PYTHON_SOURCE;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import pots.testing.CommandResult;
import pots.testing.NeedsLinux;
import pots.testing.NeedsShell;

/** Tests that no verdict of {@code grade.sh} depends on a path, a locale or a compiler default. */
@NeedsShell
class GradeEnvironmentIt {
  private final Path directory;
  private final GradingFixture fixture;

  GradeEnvironmentIt(@TempDir Path directory) throws Exception {
    this.directory = directory;
    fixture = new GradingFixture(directory);
  }

  @ParameterizedTest
  @ValueSource(strings = {"LC_ALL=C sh", "env -u LANG -u LC_ALL -u LC_CTYPE bash"})
  @NeedsLinux
  void acceptsAnyFileNameInAnyLocale(String shellCommand) throws Exception {
    fixture.writeSubmission("1.java", JAVA_SOURCE.formatted("José"));
    fixture.writeSubmission("2/Pots.java", JAVA_SOURCE.formatted("Pots"));
    fixture.writeSubmission("3/pots.py", PYTHON_SOURCE);
    String script =
        """
        cd submissions; mv 1.java $'Jos\\303\\251.java'
        for i in 2 3; do
          name=$(ls $i); mkdir $i/$'\\351'; mv $i/$name $i/$'\\351/\\351'$name; mv $i $'\\351'$i
        done
        cd ..; mv case.in $'\\303\\251.in'
        %s grade.sh submissions $'10:30 \\351' -i $'\\303\\251.in' --time-limit 60 |
          LC_ALL=C sed 's/^[^:]*//'
        rm -r submissions 10* *.in
        """;
    assertThat(fixture.runScript(script.formatted(shellCommand)))
        .isEqualTo(CommandResult.ofSuccess((ACCEPTED + "\n").repeat(3)));
  }

  @Test
  void detectsJavaLaunchErrorInAnyLanguage() throws Exception {
    fixture.writeSubmission("a.java", "public abstract class Main { void main() {} }");
    fixture.writeSubmission("b.java", JAVA_SOURCE.formatted("Pots"));
    fixture.writeSubmission(
        "c.java",
        JAVA_SOURCE.formatted("Main").replace("}}", "} static int zero, crash = 1 / zero; }"));
    assertThat(fixture.gradeSubmissions("_JAVA_OPTIONS=-Duser.language=ja sh"))
        .containsExactly(
            "a.java: not judged: cannot start a.java (Main); see reports/a.java/report.txt",
            "b.java" + ACCEPTED,
            "c.java: runtime error on case 1 of 1");
  }

  @ParameterizedTest
  @CsvSource({
    "'CC=./c99 CXX=./c++11', 201710L, 201703L",
    "'CFLAGS=\"-w -std=c99\" CXXFLAGS=-std=c++11', 199901L, 201103L",
    "'CC=\"gcc -std=c99\" CXX=\"env g++ -std=c++11\"', 199901L, 201103L"
  })
  void setsLanguageStandardUnlessOverridden(String variables, String stdcVersion, String cppVersion)
      throws Exception {
    fixture.runScript(
        """
        printf '#!/bin/sh\\nexec gcc -std=c99 "$@"' > c99
        printf '#!/bin/sh\\nexec g++ -std=c++11 "$@"' > c++11; chmod +x c99 c++11
        """);
    String assertion = "typedef int check[%s == %s ? 1 : -1];\n";
    fixture.writeSubmission("a.c", assertion.formatted("__STDC_VERSION__", stdcVersion) + C_SOURCE);
    fixture.writeSubmission("b.cpp", assertion.formatted("__cplusplus", cppVersion) + C_SOURCE);
    assertThat(fixture.gradeSubmissions(variables + " sh"))
        .containsExactly("a.c" + ACCEPTED, "b.cpp" + ACCEPTED);
  }

  @Test
  void givesNoVerdictForInvalidFlagsOrMissingLibrary() throws Exception {
    fixture.runScript("mkdir -p include/bits; echo '#error missing' > include/bits/stdc++.h");
    fixture.writeSubmission("a.c", C_SOURCE);
    fixture.writeSubmission("b.cpp", "#include <bits/stdc++.h>\n" + C_SOURCE);
    fixture.writeSubmission("c.py", "import absent_library\n" + PYTHON_SOURCE);
    fixture.writeSubmission("d/pom.xml", "");
    fixture.writeSubmission(
        "d/Main.java", "import absent.Library;\n" + JAVA_SOURCE.formatted("Main"));
    assertThat(fixture.gradeSubmissions("CFLAGS=-std=absent CXXFLAGS=-Iinclude sh"))
        .containsExactly(
            "a.c: not judged: gcc does not work; see reports/a.c/errors.txt",
            "b.cpp: not judged: g++ has no bits/stdc++.h, which is part of GCC's library",
            "c.py: not judged: cannot start c.py; see reports/c.py/report.txt",
            "d: not judged: imports absent.Library, but libraries are not"
                + " built; see reports/d/errors.txt");
  }

  @Test
  void providesDataFilesInEveryLanguage() throws Exception {
    fixture.writeSubmission(
        "a/src/pots.py", "print(open('.answer').read())\nopen('.answer', 'a')\nopen('log', 'w')");
    fixture.writeSubmission("a/src/.answer", "1 FILL(1)");
    fixture.writeSubmission("b/src/pots.py", "print(open('data/answer.txt').read())");
    fixture.writeSubmission("b/data/answer.txt", "1 FILL(1)");
    fixture.writeSubmission(
        "c/pots.py", "import os\nprint(open(os.path.dirname(__file__) + '/answer.txt').read())");
    fixture.writeSubmission("c/answer.txt", "0");
    fixture.writeSubmission(
        "d/pots.c", C_SOURCE.replace("return 0", "return !fopen(\"table.txt\", \"r\")"));
    fixture.writeSubmission("d/table.txt", "");
    fixture.writeSubmission(
        "e/src/main/java/Main.java",
        JAVA_SOURCE
            .formatted("Main")
            .replace("}}", "Main.class.getResource(\"/table.txt\").getFile(); }}"));
    fixture.writeSubmission("e/src/main/resources/table.txt", "");
    assertThat(fixture.gradeSubmissions("sh"))
        .containsExactly(
            "a" + ACCEPTED,
            "b" + ACCEPTED,
            "c: wrong answer on case 1 of 1",
            "d" + ACCEPTED,
            "e" + ACCEPTED);
    assertThat(directory.resolve("submissions/a/src/log")).doesNotExist();
  }

  @Test
  void acceptsProgramThatPrefersItsSampleFileToStdin() throws Exception {
    fixture.runScript("echo 2 2 1 >> case.in");
    fixture.writeSubmission("a/input.txt", "1 1 1");
    fixture.writeSubmission(
        "a/pots.py",
        """
        import os, sys
        if os.path.exists('input.txt'): sys.stdin = open('input.txt')
        print('1 FILL(1)' if input() == '1 1 1' else 'impossible')
        """);
    assertThat(fixture.gradeSubmissions("sh")).containsExactly("a: accepted: all 2 cases");
    assertThat(directory.resolve("reports/a/errors.txt"))
        .content()
        .contains("wrong answer on case 2");
  }

  @Test
  @NeedsLinux
  void givesNoVerdictForWindowsPath() throws Exception {
    fixture.writeSubmission("a/BFS.h", "");
    fixture.writeSubmission("a/pots.c", "#include \"bfs.h\"\n" + C_SOURCE);
    fixture.writeSubmission("b/data/answer.txt", "1 FILL(1)");
    fixture.writeSubmission("b/pots.py", "print(open(r'data\\answer.txt').read())");
    fixture.writeSubmission("c/bfs.h", "no code at all");
    fixture.writeSubmission("d/State.h", "");
    fixture.writeSubmission("d/bfs.h", "#include \"state.h\"\n");
    fixture.writeSubmission("d/pots.c", "#include \"bfs.h\"\n" + C_SOURCE);
    fixture.writeSubmission("c/pots.c", "#include \"bfs.h\"\n" + C_SOURCE);
    assertThat(fixture.gradeSubmissions("sh"))
        .containsExactly(
            "a: not judged: the path to BFS.h has a backslash or differs in letter case",
            "b: not judged: the path to data/answer.txt has a backslash or differs in letter case",
            "c: does not compile",
            "d: not judged: the path to State.h has a backslash or differs in letter case");
  }

  @Test
  void ignoresVersionFileOfPythonShim() throws Exception {
    fixture.writeSubmission("a/pots.py", PYTHON_SOURCE);
    fixture.writeSubmission("a/.python-version", "3.99");
    fixture.runScript(
        """
        python=$(python3 -c 'import sys; print(sys.executable)')
        printf '#!/bin/sh\\n[ ! -f .python-version ] && exec "%s" "$@"' "$python" > bin/python3
        chmod +x bin/python3
        """);
    assertThat(fixture.gradeSubmissions("sh")).containsExactly("a" + ACCEPTED);
  }

  @Test
  void doesNotRetryProgramThatNamesNoDataFile() throws Exception {
    fixture.writeSubmission("a/notes.txt", "");
    fixture.writeSubmission(
        "a/src/pots.py",
        "import os\nif not os.path.exists('ran'): open('ran', 'w'); exit(1)\n" + PYTHON_SOURCE);
    assertThat(fixture.gradeSubmissions("sh")).containsExactly("a: runtime error on case 1 of 1");
  }

  @Test
  void errorsNameSubmittedFile() throws Exception {
    fixture.writeSubmission("a/Main.java", JAVA_SOURCE.formatted("Main"));
    fixture.writeSubmission("a/model/State2.java", "class State {\n int level = \"\"; }");
    fixture.writeSubmission("b/pots.py", "\nno code at all");
    fixture.writeSubmission("c/pots.py", "\n1 / 0");
    fixture.writeSubmission(
        "d/Pots.java", "class Pots {\n public static void main(String[] a) { a[0] = \"\"; }}");
    fixture.gradeSubmissions("sh");
    Path reports = directory.resolve("reports");
    assertThat(reports.resolve("a/errors.txt")).content().startsWith("model/State2.java:2: error");
    assertThat(reports.resolve("b/errors.txt")).content().contains("\"pots.py\", line 2");
    assertThat(reports.resolve("c/report.txt")).content().contains("/pots.py\", line 2");
    assertThat(reports.resolve("d/report.txt")).content().contains("(Pots.java:2)");
  }
}
