package pots.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.jar.JarFile;
import java.util.zip.ZipEntry;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import pots.testing.BashRunner;
import pots.testing.NeedsShell;

/** Tests the contents of the jar and the Maven wrapper. */
class PackagingIt {
  @Test
  void jarContainsLicenseForPicocliOnly() throws IOException {
    String licensePath = "META-INF/licenses/picocli/LICENSE";
    try (JarFile jar = new JarFile("target/pots.jar")) {
      assertThat(jar.stream().map(ZipEntry::getName).filter(name -> name.contains("LICENSE")))
          .containsExactly(licensePath);
      assertThat(new String(jar.getInputStream(jar.getEntry(licensePath)).readAllBytes(), UTF_8))
          .contains("Apache License", "Version 2.0", "END OF TERMS AND CONDITIONS");
    }
  }

  /**
   * Runs the wrapper without {@code mvn} on the PATH, and with a wget that records its arguments.
   */
  @ParameterizedTest
  @ValueSource(strings = {"file:///mirror", "file:///mirror/"})
  @NeedsShell
  void wrapperDownloadsFromRepositoryLayoutUnderMvnwRepoUrl(
      String repositoryUrl, @TempDir Path directory) throws Exception {
    String script =
        """
        mkdir bin
        for tool in uname dirname basename tr mktemp mkdir rm; do ln -s $(type -P $tool) bin; done
        printf '#!/bin/sh\\necho "$@"; exit 1' | tee bin/unzip > bin/wget; chmod +x bin/unzip bin/wget
        PATH=$PWD/bin MAVEN_USER_HOME=$PWD MVNW_REPOURL=%s /bin/sh "${JAR%%/target/*}/mvnw"
        """;
    assertThat(new BashRunner(directory).runScript(script.formatted(repositoryUrl)).stdout())
        .containsPattern(
            "file:///mirror/org/apache/maven/apache-maven/([\\d.]+)/apache-maven-\\1-bin\\.zip ");
  }
}
