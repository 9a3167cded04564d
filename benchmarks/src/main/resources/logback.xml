<configuration>
  <!-- Without a configuration everything is logged, which would slow the peers down. -->
  <appender name="console" class="ch.qos.logback.core.ConsoleAppender">
    <target>System.err</target>
    <encoder>
      <pattern>%level %logger: %message%n</pattern>
    </encoder>
  </appender>
  <!-- It reports as an error that it cannot stop a database which a benchmark has crashed. -->
  <logger name="io.zonky" level="OFF"/>
  <root level="WARN">
    <appender-ref ref="console"/>
  </root>
</configuration>
