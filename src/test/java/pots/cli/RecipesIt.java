package pots.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import pots.testing.BashRunner;
import pots.testing.CommandResult;
import pots.testing.JudgeFixture;
import pots.testing.NeedsLinux;
import pots.testing.NeedsShell;

/** Runs the recipes verbatim, with Pots installed by the README's commands. */
@NeedsShell
class RecipesIt {
  private static final Pattern SHELL_BLOCK = Pattern.compile("```sh\n(.*?)```", Pattern.DOTALL);
  private static final Pattern EXTERNAL_TOOL_LINE = Pattern.compile("(?m)^(oj|verifyproblem) .*");
  private static final String ENVIRONMENT_SETUP =
      "HOME=$PWD; PATH=$HOME/.local/bin:${JAVA%/*}:$PATH; ";

  private static final String C_SOURCE =
      "#include <stdio.h>\nint main() { puts(\"1 FILL(1)\"); return 0; }";
  private static final String PYTHON_SOURCE = "print('1 FILL(1)')";
  private static final String JAVA_SOURCE =
      "public class %s { public static void main(String[] a) { System.out.print(\"1 FILL(1)\"); }}";

  private final BashRunner shell;

  RecipesIt(@TempDir Path directory) throws Exception {
    shell = JudgeFixture.create(directory).shell();
    String setupScript =
        """
        mkdir target; cp "$JAR" target; touch mine.cpp; cp m mine
        """;
    assertThat(shell.runScript(setupScript)).isEqualTo(CommandResult.ofSuccess(""));
    assertThat(runScript(findShellBlock("README.md", ".local/bin")))
        .isEqualTo(CommandResult.ofSuccess(""));
  }

  private static List<String> readShellBlocks(String page) throws IOException {
    return SHELL_BLOCK
        .matcher(Files.readString(Path.of(page)))
        .results()
        .map(match -> match.group(1))
        .toList();
  }

  private static String findShellBlock(String page, String searchText) throws IOException {
    return readShellBlocks(page).stream()
        .filter(block -> block.contains(searchText))
        .findFirst()
        .orElseThrow();
  }

  private CommandResult runScript(String script) throws Exception {
    writeFile("script", script);
    return shell.runScript(ENVIRONMENT_SETUP + "sh -e script");
  }

  private CommandResult runRecipe(String searchText) throws Exception {
    return runScript(findShellBlock("docs/recipes.md", searchText));
  }

  private void writeFile(String name, String text) throws IOException {
    Path file = shell.directory().resolve(name);
    Files.createDirectories(file.getParent());
    Files.writeString(file, text);
  }

  private void assumeCompilers(boolean needsSanitizers) throws Exception {
    writeFile("probe.c", C_SOURCE);
    String probe =
        needsSanitizers ? "gcc -fsanitize=address,undefined probe.c; ./a.out" : "gcc probe.c";
    assumeTrue(
        runScript("g++ --version; python3 --version; " + probe).exitCode() == 0, "needs compilers");
  }

  /** Restricts {@code recipe} to the first case, the only one that the test submissions solve. */
  private String restrictToFirstCase(String recipe) {
    return recipe.replace(
        "judge --", "judge -i '" + shell.directory().resolve("t/001.in") + "' --");
  }

  /** Feeds {@code recipe} to an interactive shell, in a session without a controlling terminal. */
  private CommandResult runInteractively(String shellCommand, String recipe) throws Exception {
    assumeTrue(
        shell.runScript("command -v " + shellCommand.split(" ")[0]).exitCode() == 0,
        "needs " + shellCommand);
    writeFile("script", recipe + "echo status $?\n");
    return shell.runScript(ENVIRONMENT_SETUP + "setsid -w " + shellCommand + " < script");
  }

  static List<String> provideInteractiveShells() {
    return List.of("dash -i", "bash --norc -i", "zsh -f -i");
  }

  @ParameterizedTest
  @ValueSource(strings = {"g++ -O2", "javac Main.java", "g++ -g", "gcc -g"})
  void studentRecipesAcceptProgramWithMemoryLeak(String searchText) throws Exception {
    assumeCompilers(searchText.endsWith("-g"));
    String leak = "for (int i = 0; i < 99; i++) { *(char *) malloc(9) = 0; } puts";
    writeFile("mine.cpp", "#include <stdlib.h>\n" + C_SOURCE.replace("puts", leak));
    Files.copy(shell.directory().resolve("mine.cpp"), shell.directory().resolve("mine.c"));
    writeFile("Main.java", JAVA_SOURCE.formatted("Main"));
    writeFile("mine.py", PYTHON_SOURCE);
    CommandResult result =
        runScript(restrictToFirstCase(findShellBlock("docs/recipes.md", searchText)));
    assertThat(result.stdout()).as("%s", result).matches("(accepted: all 1 case\n)+");
    assertThat(result.exitCode()).isZero();
  }

  @ParameterizedTest
  @CsvSource({"g++ -g, mine.cpp", "gcc -g, mine.c"})
  void sanitizerRecipeReportsLineOfInvalidScanfPointer(String searchText, String file)
      throws Exception {
    assumeCompilers(true);
    writeFile(file, "#include <stdio.h>\nint a;\nint main() { return scanf(\"%d\", a); }");
    assertThat(runRecipe(searchText).stdout()).startsWith("runtime error").contains(file + ":3");
  }

  @ParameterizedTest
  @ValueSource(strings = {"vector<string>", "unordered_map<string, vector<string>>"})
  @NeedsLinux
  void sanitizerRecipeReportsUserFrameBelowTemplateFrames(String elementType) throws Exception {
    assumeCompilers(true);
    String source =
        """
        #include <string>
        #include <unordered_map>
        #include <vector>
        using namespace std;
        int main(int a, char **) {
          vector<%s> paths(a), kept;
          kept.push_back(paths[a]);
        }
        """;
    writeFile("mine.cpp", source.formatted(elementType));
    String recipe =
        findShellBlock("docs/recipes.md", "g++ -g").replace("judge --", "judge --time-limit 60 --");
    assertThat(runScript(recipe).stdout()).containsPattern("in main \\S*mine\\.cpp:7\\b");
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 5000})
  @NeedsLinux
  void sanitizerRecipePrefersUserFrameToLibraryFramesAndLegend(int debugLineCount)
      throws Exception {
    assumeCompilers(true);
    String source =
        """
        #include <bits/stdc++.h>
        using namespace std;
        int main() {
          for (int i = 0; i < %d; i++) cerr << "debug" << endl;
          map<vector<int>, int> seen{{{0, 0}, 0}};
          queue<vector<int>> states;
          for (int i = 0; i < 99; i++) states.push({i, i});
          vector<int> &front = states.front();
          while (!states.empty()) states.pop();
          return seen[front];
        }
        """;
    writeFile("mine.cpp", source.formatted(debugLineCount));
    String recipe =
        findShellBlock("docs/recipes.md", "g++ -g").replace("judge --", "judge --time-limit 60 --");
    assertThat(runScript(recipe).stdout())
        .contains("ERROR: AddressSanitizer: heap-use-after-free", " lines omitted")
        .containsPattern("in main \\S*mine\\.cpp:10\\b")
        .doesNotContain("redzone", "Shadow byte");
  }

  @Test
  @NeedsLinux
  void sanitizerRecipeReportsUserFrameOfUndefinedBehaviourInLibrary() throws Exception {
    assumeCompilers(true);
    writeFile(
        "mine.cpp", "#include <vector>\nstd::vector<int> empty;\nint main() { return empty[0]; }");
    String recipe =
        findShellBlock("docs/recipes.md", "g++ -g").replace("judge --", "judge --time-limit 60 --");
    assertThat(runScript(recipe).stdout()).containsPattern("in main \\S*mine\\.cpp:3\\b");
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 50})
  @NeedsLinux
  void sanitizerRecipeReportsLibraryAssertionAndItsLine(int debugLineCount) throws Exception {
    assumeCompilers(true);
    String source =
        """
        #define _GLIBCXX_ASSERTIONS 1
        #include <bits/stdc++.h>
        int main() {
          for (int i = 0; i < %d; i++) std::cerr << "debug" << std::endl;
          std::vector<int> levels(3);
          return levels[3];
        }
        """;
    writeFile("mine.cpp", source.formatted(debugLineCount));
    String recipe =
        findShellBlock("docs/recipes.md", "g++ -g").replace("judge --", "judge --time-limit 60 --");
    assertThat(runScript(recipe).stdout())
        .contains("Assertion '__n < this->size()' failed")
        .containsPattern("in main \\S*mine\\.cpp:6\\b");
  }

  @Test
  @NeedsLinux
  void missingReturnCrashReportsThatCause() throws Exception {
    assumeCompilers(false);
    writeFile(
        "mine.cpp", "#include <cstdio>\nint solve() { puts(\"0\"); }\nint main() { solve(); }");
    assertThat(runRecipe("g++ -O2").stdout())
        .startsWith("runtime error")
        .contains("missing return statement");
  }

  @Test
  void recipesWithoutExternalToolsExitWithZero() throws Exception {
    for (String script : getRecipesWithoutCompilers()) {
      CommandResult result = runScript(script);
      assertThat(result.exitCode()).as("%s%s", script, result).isZero();
    }
  }

  @ParameterizedTest
  @MethodSource("provideInteractiveShells")
  @NeedsLinux
  void recipesRunInInteractiveShells(String shellCommand) throws Exception {
    for (String script : getRecipesWithoutCompilers()) {
      CommandResult result = runInteractively(shellCommand, script);
      assertThat(result.stdout()).as("%s%s", script, result).endsWith("status 0\n");
      assertThat(result.stderr()).as(script).doesNotContain("not found");
    }
    writeFile("mine", "#!/bin/sh\nexit 7");
    assertThat(
            runInteractively(shellCommand, findShellBlock("docs/recipes.md", "for input")).stdout())
        .isEqualTo("failed on expected/001.in\nstatus 1\n");
  }

  private List<String> getRecipesWithoutCompilers() throws IOException {
    writeFile("mine", "#!/bin/sh\nwhile read case; do echo $case | ./m; done\n");
    List<String> scripts = new ArrayList<>(List.of(findShellBlock("README.md", ".local/bin")));
    for (String block : readShellBlocks("docs/recipes.md")) {
      if (!block.matches("(?s).*(g\\+\\+|gcc|javac|grade\\.sh).*")) {
        String script = EXTERNAL_TOOL_LINE.matcher(block).replaceAll("");
        scripts.add(script.replace("cases --all", "cases --all | head -n 6"));
      }
    }
    return scripts;
  }

  @Test
  void parallelRecipeFailsIfAnyPartitionFails() throws Exception {
    writeFile("mine", "#!/bin/sh\nread case; [ \"$case\" = '1 3 2' ] || echo $case | ./m");
    String recipe = findShellBlock("docs/recipes.md", "xargs");
    CommandResult result =
        runScript(recipe.replace("--all | split -l 20000", "--all | head -n 6 | split -l 2"));
    assertThat(result.stdout())
        .contains("parts/aa passed", "Input:\n  1 3 2\n")
        .doesNotContain("all passed");
    assertThat(result.exitCode()).isNotZero();
  }

  @Test
  void diffLoopAcceptsCrLf() throws Exception {
    writeFile("mine", "#!/bin/sh\n./m | awk '{ printf \"%s\\r\\n\", $0 }'");
    runRecipe("--dir expected");
    assertThat(runRecipe("for input")).isEqualTo(CommandResult.ofSuccess(""));
  }

  @ParameterizedTest
  @ValueSource(strings = {"exit 1", "echo"})
  void diffLoopReportsCaseWithNonZeroExitOrDifferentOutput(String defect) throws Exception {
    writeFile(
        "mine", "#!/bin/sh\nread c; echo $c | ./m; [ \"$c\" != \"$(cat t/007.in)\" ] || " + defect);
    assertThat(runRecipe("--dir expected").exitCode()).isZero();
    CommandResult result = runRecipe("for input");
    assertThat(result.stdout()).endsWith("failed on expected/007.in\n");
    assertThat(result.exitCode()).isOne();
  }

  @ParameterizedTest
  @CsvSource({
    "1 FILL(2), '', 0, ok",
    "1 FILL(2), JAVA_TOOL_OPTIONS=-Xss1m, 0, ok",
    "0, '', 1, wrong answer",
    "x, '', 2, wrong output format",
    "0, rm t/001.in;, 3, FAIL",
    "0, rm checker/pots.jar;, 3, FAIL",
    "0, JAVA_TOOL_OPTIONS=-Xmx1k, 3, FAIL"
  })
  void testlibWrapperForwardsOnlyCheckerVerdicts(
      String output, String setupCommand, int exitCode, String expectedPrefix) throws Exception {
    runRecipe("checker/check");
    CommandResult result =
        runScript(
            "echo '"
                + output
                + "' > ./-hw.out; "
                + setupCommand
                + " checker/check t/001.in -hw.out t/001.out report");
    assertThat(result.stderr()).startsWith(expectedPrefix + " ");
    assertThat(result.exitCode()).isEqualTo(exitCode);
  }

  @ParameterizedTest
  @CsvSource({
    "t/001.out, 0, ok",
    "t/001.out t/001.out, 0, ok",
    "wrong t/001.out, 1, wrong answer",
    "t/001.out wrong, 3, FAIL the jury's answer is wrong",
    "t/001.out /dev/null, 3, FAIL the jury's answer is wrong",
    "t/001.out missing, 3, FAIL the jury's answer is wrong"
  })
  void testlibWrapperAcceptsOnlyIfBothFilesAreCorrect(
      String files, int exitCode, String expectedPrefix) throws Exception {
    runRecipe("checker/check");
    runScript("echo 0 > wrong; checker/check t/001.in " + files)
        .assertStderrLine(exitCode, expectedPrefix, "");
  }

  @ParameterizedTest
  @CsvSource({
    "input_validators/range/run < data/secret/150.in, 42",
    "echo 3 5 6 | input_validators/range/run, 43",
    "output_validators/pots/run data/sample/1.in data/sample/1.ans . < data/sample/1.ans, 42",
    "output_validators/pots/run data/sample/1.in data/sample/1.ans . < data/secret/001.ans, 43"
  })
  void kattisValidatorsAcceptAndReject(String command, int exitCode) throws Exception {
    runRecipe("problem.yaml");
    assertThat(runScript("cd pots; " + command).exitCode()).isEqualTo(exitCode);
  }
}
