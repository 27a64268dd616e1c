<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 http://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <!-- The parent of the build, and not its child, so that it manages no version but Gannet's own. -->
  <groupId>dev.gannet</groupId>
  <artifactId>rl-bom</artifactId>
  <version>0.1.0</version>
  <packaging>pom</packaging>
  <description>One version for all of Gannet's libraries.</description>

  <licenses>
    <license>
      <name>Apache-2.0</name>
      <url>https://www.apache.org/licenses/LICENSE-2.0</url>
    </license>
  </licenses>

  <dependencyManagement>
    <dependencies>
      <dependency>
        <groupId>dev.gannet</groupId>
        <artifactId>rl-core</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.gannet</groupId>
        <artifactId>rl-nn</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.gannet</groupId>
        <artifactId>rl-agents</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.gannet</groupId>
        <artifactId>rl-envs</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.gannet</groupId>
        <artifactId>rl-experiments</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.gannet</groupId>
        <artifactId>rl-planning</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.gannet</groupId>
        <artifactId>rl-dl4j</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.gannet</groupId>
        <artifactId>rl-spark</artifactId>
        <version>${project.version}</version>
      </dependency>
    </dependencies>
  </dependencyManagement>

  <build>
    <pluginManagement>
      <plugins>
        <plugin>
          <artifactId>maven-clean-plugin</artifactId>
          <version>3.5.0</version>
        </plugin>
        <plugin>
          <artifactId>maven-install-plugin</artifactId>
          <version>3.2.0</version>
        </plugin>
        <!-- Here, so that "mvn spotless:apply" finds it in every module. -->
        <plugin>
          <groupId>com.diffplug.spotless</groupId>
          <artifactId>spotless-maven-plugin</artifactId>
          <version>3.11.0</version>
        </plugin>
      </plugins>
    </pluginManagement>
  </build>
</project>
