<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 http://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.gannet</groupId>
    <artifactId>gannet</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>rl-planning</artifactId>
  <description>A map and a vehicle in; a checked path and mission files out.</description>

  <properties>
    <module.name>dev.gannet.planning</module.name>
    <!-- Left out of the Javadoc, as every type in it is hidden. -->
    <excludePackageNames>dev.gannet.planning.cover:dev.gannet.planning.internal.*</excludePackageNames>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.gannet</groupId>
      <artifactId>rl-experiments</artifactId>
    </dependency>
  </dependencies>
</project>
