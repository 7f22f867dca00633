package pots.scripts;

import static org.assertj.core.api.Assertions.assertThat;
import static pots.scripts.GradingFixture.ACCEPTED;
import static pots.scripts.GradingFixture.JAVA_SOURCE;
import static pots.scripts.GradingFixture.PYTHON_SOURCE;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pots.testing.NeedsShell;

/** Tests which program of a submission {@code grade.sh} judges. */
@NeedsShell
class GradeEntryPointIt {
  private static final String NO_ENTRY_POINT = ": not judged: no clear entry point: ";
  private static final String WRONG_ANSWER = ": wrong answer on case 1 of 1";
  private static final String PYTHON_SOLVER = "def solve():\n  " + PYTHON_SOURCE;
  private static final String JAVA_CALLER =
      "public class %s { public static void main(String[] a) { %s.main(a); }}";
  private static final String JUNIT_TEST =
      "import static org.junit.Assert.*;\nclass %s { public static void main(String[] a) {} }";

  private final GradingFixture fixture;

  GradeEntryPointIt(@TempDir Path directory) throws Exception {
    fixture = new GradingFixture(directory);
  }

  @Test
  void namesEachOfSeveralPythonPrograms() throws Exception {
    fixture.writeSubmission("a/pots.py", PYTHON_SOURCE);
    fixture.writeSubmission("a/main.py", "# import pots\nprint(\"\"\"\nimport pots\n\"\"\")");
    fixture.writeSubmission("b/pots.py", "print(0)");
    fixture.writeSubmission("b/old/main.py", PYTHON_SOURCE);
    fixture.writeSubmission("c/main.py", PYTHON_SOURCE);
    fixture.writeSubmission("c/run.py", "import main");
    fixture.writeSubmission("d/pots.py", PYTHON_SOURCE);
    fixture.writeSubmission("d/test_run.py", "print('def test')");
    fixture.writeSubmission("e/pots.py", "import queue, solver");
    for (String name : List.of("solver.py", "old/solver.py", "old/queue.py")) {
      fixture.writeSubmission("e/" + name, PYTHON_SOURCE);
    }
    fixture.writeSubmission("f/a.py", "import b");
    fixture.writeSubmission("f/b.py", "import a");
    for (int i = 1; i <= 7; i++) {
      fixture.writeSubmission("g/" + i + ".py", PYTHON_SOURCE);
    }
    assertThat(fixture.gradeSubmissions("sh"))
        .containsExactly(
            "a" + NO_ENTRY_POINT + "2 programs: main.py, pots.py",
            "b" + NO_ENTRY_POINT + "2 programs: old/main.py, pots.py",
            "c" + NO_ENTRY_POINT + "2 programs: main.py, run.py",
            "d" + NO_ENTRY_POINT + "2 programs: pots.py, test_run.py",
            "e" + NO_ENTRY_POINT + "3 programs: old/queue.py, old/solver.py, pots.py",
            "f" + NO_ENTRY_POINT + "each Python file is imported by another, or is __init__.py",
            "g" + NO_ENTRY_POINT + "7 programs: 1.py, 2.py, 3.py, 4.py, 5.py, ...");
  }

  @Test
  void judgesOnlyPythonProgram() throws Exception {
    fixture.writeSubmission("a/main.py", PYTHON_SOURCE);
    fixture.writeSubmission("a/any name/pyvenv.cfg", "");
    fixture.writeSubmission("a/any name/lib/module.c", "no code at all");
    fixture.writeSubmission("b/pots.py", "import sys, solver as s\ns.solve()");
    fixture.writeSubmission("b/solver.PY", PYTHON_SOLVER);
    fixture.writeSubmission("b/tests/test_pots.py", "import pots\ndef test_sample(): pass");
    fixture.writeSubmission("b/solver_test.py", "class T:\n  def testSample(self): pass");
    fixture.writeSubmission("c/project/app/run.py", "from jugs import api\napi.solve()");
    fixture.writeSubmission("c/project/jugs/__init__.py", "");
    fixture.writeSubmission("c/project/jugs/api.py", "from .search import solve");
    fixture.writeSubmission("c/project/jugs/search.py", PYTHON_SOLVER);
    fixture.writeSubmission(
        "d/pots.py", "import sys\nsys.path.append('lib')\nimport solver\nsolver.solve()");
    fixture.writeSubmission("d/lib/solver.py", PYTHON_SOLVER);
    fixture.writeSubmission("e/pots_test.py", "def test(): pass\n" + PYTHON_SOURCE);
    fixture.writeSubmission("f/pots.py", "import solver\nprint(0)");
    fixture.writeSubmission("f/solver.py", PYTHON_SOLVER);
    assertThat(fixture.gradeSubmissions("sh"))
        .containsExactly(
            "a" + ACCEPTED,
            "b" + ACCEPTED,
            "c" + ACCEPTED,
            "d" + ACCEPTED,
            "e" + ACCEPTED,
            "f" + WRONG_ANSWER);
  }

  @Test
  void namesEachOfSeveralJavaPrograms() throws Exception {
    fixture.writeSubmission("a/Pots.java", JAVA_SOURCE.formatted("Pots"));
    fixture.writeSubmission(
        "a/Main.java", "// Pots\nclass Main { static void main() { String Pots = \"Pots\"; }}");
    fixture.writeSubmission("b/Main.java", JAVA_SOURCE.formatted("Main"));
    fixture.writeSubmission("b/Run.java", JAVA_CALLER.formatted("Run", "Main"));
    assertThat(fixture.gradeSubmissions("sh"))
        .containsExactly(
            "a" + NO_ENTRY_POINT + "2 programs: Main.java (Main), Pots.java (Pots)",
            "b" + NO_ENTRY_POINT + "2 programs: Main.java (Main), Run.java (Run)");
  }

  @Test
  void judgesOnlyJavaProgram() throws Exception {
    fixture.writeSubmission("a/pom.xml", "");
    fixture.writeSubmission(
        "a/src/main/java/p/App.java", "package p;" + JAVA_CALLER.formatted("App", "q.Solver"));
    fixture.writeSubmission(
        "a/src/main/java/q/Solver.java", "package q;" + JAVA_SOURCE.formatted("Solver"));
    fixture.writeSubmission("a/src/test/java/p/AppTest.java", JUNIT_TEST.formatted("AppTest"));
    fixture.writeSubmission("a/src/test/java/OldTest.java", "import junit.framework.*;");
    fixture.writeSubmission("b/Main.java", "class Main {}");
    fixture.writeSubmission(
        "b/Pots.java", "/* import org.junit.Test; */" + JAVA_SOURCE.formatted("Pots"));
    fixture.writeSubmission("c/Pots.java", JAVA_CALLER.formatted("Pots", "Typo"));
    fixture.writeSubmission("c/PotsTest.java", JUNIT_TEST.formatted("PotsTest"));
    fixture.writeSubmission("d/Pots.java", JAVA_CALLER.formatted("Pots", "Solver"));
    fixture.writeSubmission("d/Solver.java", JUNIT_TEST.formatted("Solver"));
    assertThat(fixture.gradeSubmissions("sh"))
        .containsExactly(
            "a" + ACCEPTED,
            "b" + ACCEPTED,
            "c: does not compile",
            "d: not judged: 2 source files do not build together; see reports/d/errors.txt");
  }

  @Test
  void givesNoVerdictForDemoOfCorrectProgram() throws Exception {
    fixture.writeSubmission("a/pots.py", PYTHON_SOLVER + "\nif __name__ == '__main__': solve()");
    fixture.writeSubmission("a/demo.py", "import pots\nprint('demo')");
    fixture.writeSubmission("b/Pots.java", JAVA_SOURCE.formatted("Pots"));
    fixture.writeSubmission(
        "b/Main.java", "class Main { Pots p; public static void main(String[] a) {} }");
    assertThat(fixture.gradeSubmissions("sh"))
        .containsExactly(
            "a" + NO_ENTRY_POINT + "demo.py fails case 1, but pots.py passes it",
            "b" + NO_ENTRY_POINT + "Main.java (Main) fails case 1, but Pots.java (Pots) passes it");
  }
}
