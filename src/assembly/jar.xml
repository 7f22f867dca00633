<?xml version="1.0" encoding="UTF-8"?>
<!-- The runnable jar. The JVM indexes every entry at startup, so unused entries are excluded. -->
<assembly xmlns="http://maven.apache.org/ASSEMBLY/2.2.0">
  <id>jar</id>
  <formats>
    <format>jar</format>
  </formats>
  <includeBaseDirectory>false</includeBaseDirectory>
  <files>
    <file>
      <source>${project.build.directory}/picocli-license/META-INF/LICENSE</source>
      <outputDirectory>META-INF/licenses/picocli</outputDirectory>
    </file>
  </files>
  <dependencySets>
    <dependencySet>
      <unpack>true</unpack>
      <unpackOptions>
        <excludes>
          <exclude>META-INF/**</exclude>
          <exclude>picocli/AutoComplete*</exclude>
        </excludes>
      </unpackOptions>
    </dependencySet>
  </dependencySets>
</assembly>
