<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 http://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.gannet</groupId>
    <artifactId>gannet</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>docs</artifactId>
  <description>The manual, and the checks that keep it true.</description>

  <properties>
    <module.name>dev.gannet.docs</module.name>
    <test.jvm.flags>-XX:TieredStopAtLevel=1 -Dorg.slf4j.simpleLogger.log.dev.gannet=error</test.jvm.flags>
    <maven.source.skip>true</maven.source.skip>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.gannet</groupId>
      <artifactId>rl-cli</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.gannet</groupId>
      <artifactId>rl-bench</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.gannet</groupId>
      <artifactId>examples</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.gannet</groupId>
      <artifactId>rl-dl4j</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.gannet</groupId>
      <artifactId>rl-spark</artifactId>
      <scope>test</scope>
      <exclusions>
        <exclusion>
          <groupId>org.apache.spark</groupId>
          <artifactId>*</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>com.tngtech.archunit</groupId>
      <artifactId>archunit</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
