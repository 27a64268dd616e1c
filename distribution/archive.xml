<?xml version="1.0" encoding="UTF-8"?>
<assembly xmlns="http://maven.apache.org/ASSEMBLY/2.2.0">
  <id>archive</id>
  <formats>
    <format>zip</format>
  </formats>

  <fileSets>
    <fileSet>
      <directory>..</directory>
      <outputDirectory/>
      <includes>
        <include>gannet</include>
      </includes>
      <fileMode>0755</fileMode>
    </fileSet>
    <fileSet>
      <directory>..</directory>
      <outputDirectory/>
      <includes>
        <include>gannet.cmd</include>
        <include>LICENSE</include>
        <include>README.md</include>
        <include>CHANGELOG.md</include>
        <include>docs/*.md</include>
        <include>docs/images/*</include>
        <include>examples/run</include>
        <include>examples/*.safetensors</include>
        <include>examples/experiments/**</include>
        <include>examples/src/main/**</include>
      </includes>
    </fileSet>
  </fileSets>

  <!-- The launchers expect these two folders. -->
  <dependencySets>
    <dependencySet>
      <outputDirectory>lib/cli</outputDirectory>
      <useProjectArtifact>false</useProjectArtifact>
      <fileMode>0644</fileMode>
      <excludes>
        <exclude>dev.gannet:rl-bench</exclude>
        <exclude>org.openjdk.jmh:*</exclude>
        <exclude>net.sf.jopt-simple:*</exclude>
      </excludes>
    </dependencySet>
    <dependencySet>
      <outputDirectory>lib/bench</outputDirectory>
      <useProjectArtifact>false</useProjectArtifact>
      <fileMode>0644</fileMode>
      <includes>
        <include>dev.gannet:rl-bench</include>
        <include>org.openjdk.jmh:*</include>
        <include>net.sf.jopt-simple:*</include>
      </includes>
    </dependencySet>
  </dependencySets>
</assembly>
