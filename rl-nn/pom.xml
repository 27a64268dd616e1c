<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 http://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.gannet</groupId>
    <artifactId>gannet</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>rl-nn</artifactId>
  <description>The default engine: layers, gradients, optimizers and SIMD kernels in pure Java.</description>

  <properties>
    <module.name>dev.gannet.nn</module.name>
    <vector.checks>-proc:none</vector.checks>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.gannet</groupId>
      <artifactId>rl-core</artifactId>
    </dependency>
    <dependency>
      <groupId>org.apache.commons</groupId>
      <artifactId>commons-rng-sampling</artifactId>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <!-- The Vector API classes are compiled apart: javac always warns of an incubating module, which -Werror
           would refuse, and hides that module's internals under the release flag. -->
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <executions>
          <execution>
            <id>default-compile</id>
            <configuration>
              <excludes>
                <exclude>**/Vector*.java</exclude>
              </excludes>
            </configuration>
          </execution>
          <execution>
            <id>vector-compile</id>
            <goals>
              <goal>compile</goal>
            </goals>
            <configuration>
              <includes>
                <include>**/Vector*.java</include>
              </includes>
              <release combine.self="override"/>
              <source>17</source>
              <target>17</target>
              <compilerArgs combine.self="override">
                <arg>--add-modules=jdk.incubator.vector</arg>
                <arg>-Xlint:-options</arg>
                <arg>-implicit:none</arg>
                <arg>-XDcompilePolicy=simple</arg>
                <arg>--should-stop=ifError=FLOW</arg>
                <arg>${vector.checks}</arg>
              </compilerArgs>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <id>checks</id>
      <activation>
        <property>
          <name>!quick</name>
        </property>
      </activation>
      <properties>
        <vector.checks>${errorprone} -Xep:NullAway:ERROR</vector.checks>
      </properties>
    </profile>
  </profiles>
</project>
