<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 http://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.gannet</groupId>
    <artifactId>gannet</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>rl-dl4j</artifactId>
  <description>The Deeplearning4j engine, and Deeplearning4j models as networks.</description>

  <properties>
    <dl4j.version>1.0.0-M2.1</dl4j.version>
    <nd4j.backend>nd4j-native</nd4j.backend>
    <!-- The profiles below name every other platform. -->
    <nd4j.platform>linux-x86_64</nd4j.platform>
    <!-- The tests are too short to repay the optimizing compiler. -->
    <test.jvm.flags>-XX:TieredStopAtLevel=1</test.jvm.flags>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.gannet</groupId>
      <artifactId>rl-nn</artifactId>
    </dependency>
    <dependency>
      <groupId>org.deeplearning4j</groupId>
      <artifactId>deeplearning4j-nn</artifactId>
      <version>${dl4j.version}</version>
    </dependency>
    <dependency>
      <groupId>org.nd4j</groupId>
      <artifactId>${nd4j.backend}</artifactId>
      <version>${dl4j.version}</version>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>org.nd4j</groupId>
      <artifactId>${nd4j.backend}</artifactId>
      <version>${dl4j.version}</version>
      <classifier>${nd4j.platform}</classifier>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>dev.gannet</groupId>
      <artifactId>rl-agents</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <finalName>rl-dl4j</finalName>
    <plugins>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <environmentVariables>
            <OMP_NUM_THREADS>1</OMP_NUM_THREADS>
          </environmentVariables>
        </configuration>
      </plugin>
      <!-- The launchers add target/rl-dl4j.jar and everything in target/lib when this engine is asked for. -->
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <executions>
          <execution>
            <phase>package</phase>
            <goals>
              <goal>copy-dependencies</goal>
            </goals>
            <configuration>
              <includeScope>runtime</includeScope>
              <excludeGroupIds>dev.gannet</excludeGroupIds>
              <outputDirectory>${project.build.directory}/lib</outputDirectory>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <id>linux-arm64</id>
      <activation>
        <os>
          <name>linux</name>
          <arch>aarch64</arch>
        </os>
      </activation>
      <properties>
        <nd4j.platform>linux-arm64</nd4j.platform>
      </properties>
    </profile>
    <profile>
      <id>macosx-x86_64</id>
      <activation>
        <os>
          <family>mac</family>
          <arch>x86_64</arch>
        </os>
      </activation>
      <properties>
        <nd4j.platform>macosx-x86_64</nd4j.platform>
      </properties>
    </profile>
    <profile>
      <id>macosx-arm64</id>
      <activation>
        <os>
          <family>mac</family>
          <arch>aarch64</arch>
        </os>
      </activation>
      <properties>
        <nd4j.platform>macosx-arm64</nd4j.platform>
      </properties>
    </profile>
    <profile>
      <id>windows-x86_64</id>
      <activation>
        <os>
          <family>windows</family>
          <arch>amd64</arch>
        </os>
      </activation>
      <properties>
        <nd4j.platform>windows-x86_64</nd4j.platform>
      </properties>
    </profile>
    <!-- Replaces the CPU back end, which ND4J would otherwise fall back on. 600 MB; see docs/engines.md. -->
    <profile>
      <id>nd4j-cuda</id>
      <activation>
        <property>
          <name>env.GANNET_ND4J</name>
          <value>cuda</value>
        </property>
      </activation>
      <properties>
        <nd4j.backend>nd4j-cuda-11.6</nd4j.backend>
      </properties>
    </profile>
  </profiles>
</project>
