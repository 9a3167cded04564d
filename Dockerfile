FROM maven:3.9-eclipse-temurin-17 AS build
WORKDIR /build
# .mvn/jvm.config holds flags for Maven's own JVM. None of them reaches the service.
COPY .mvn .mvn
COPY pom.xml .
COPY src/main src/main
RUN --mount=type=cache,target=/root/.m2 mvn -B -q package -DskipTests \
 && java -Djarmode=tools -jar target/lightloom.jar extract --layers --destination layers

FROM eclipse-temurin:25-jre
RUN useradd --uid 10001 --user-group --no-create-home --home-dir /var/lib/lightloom --shell /usr/sbin/nologin lightloom \
 && install -d -o 10001 -g 10001 -m 0700 /var/lib/lightloom
# These belong to root, so the service cannot change its own code. The libraries change less often, and so come first.
WORKDIR /opt/lightloom
COPY --from=build /build/layers/dependencies/ ./
COPY --from=build /build/layers/application/ ./
# A start that stops short of the database lists the classes to archive, which shortens every later start.
RUN java -XX:ArchiveClassesAtExit=classes.jsa -Dspring.context.exit=onRefresh \
    -jar lightloom.jar --lightloom.admin-token=unused --spring.datasource.url=jdbc:none \
    --spring.datasource.driver-class-name=org.postgresql.Driver \
    --spring.flyway.enabled=false --spring.jpa.database-platform=org.hibernate.dialect.PostgreSQLDialect \
    --spring.jpa.properties.hibernate.boot.allow_jdbc_metadata_access=false
USER 10001:10001
ENV SERVER_ADDRESS=0.0.0.0 \
    SERVER_PORT=8080 \
    LIGHTLOOM_HOME=/var/lib/lightloom \
    LOGGING_STRUCTURED_FORMAT_CONSOLE=ecs
# The only other place that is written to is /tmp.
VOLUME /var/lib/lightloom
EXPOSE 8080
# In bash, so that the image needs no HTTP client.
HEALTHCHECK --interval=10s --timeout=15s --start-period=3m \
    CMD ["bash", "-c", "exec 3<>/dev/tcp/127.0.0.1/$SERVER_PORT && printf 'GET /actuator/health/readiness HTTP/1.0\\r\\n\\r\\n' >&3 && grep -q '^HTTP/1.1 200' <&3"]
ENTRYPOINT ["java", "-XX:MaxRAMPercentage=70", "-XX:SharedArchiveFile=classes.jsa", "-jar", "lightloom.jar"]
