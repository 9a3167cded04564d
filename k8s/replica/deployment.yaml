apiVersion: apps/v1
kind: Deployment
metadata:
  name: lightloom
spec:
  strategy:
    rollingUpdate: {maxSurge: 1, maxUnavailable: 0}
  template:
    spec:
      automountServiceAccountToken: false
      # Kubernetes would otherwise set LIGHTLOOM_API_PORT and the like, which read as settings.
      enableServiceLinks: false
      terminationGracePeriodSeconds: 75
      securityContext:
        runAsNonRoot: true
        runAsUser: 10001
        runAsGroup: 10001
        fsGroup: 10001
        seccompProfile: {type: RuntimeDefault}
      topologySpreadConstraints:
        - maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels:
              app.kubernetes.io/name: lightloom
      containers:
        - name: lightloom
          image: lightloom
          ports:
            - {name: http, containerPort: 8080}
          env:
            - name: LIGHTLOOM_ROLE
              valueFrom:
                fieldRef: {fieldPath: "metadata.labels['app.kubernetes.io/component']"}
            - name: SPRING_CONFIG_ADDITIONALLOCATION
              value: /etc/lightloom/
            - name: SPRING_DATASOURCE_PASSWORD
              valueFrom:
                secretKeyRef: {name: lightloom, key: database-password}
          # The JVM sizes its heap and its threads by these limits.
          resources:
            requests: {cpu: "2", memory: 4Gi}
            limits: {cpu: "2", memory: 4Gi}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
          startupProbe:
            httpGet: {path: /actuator/health/liveness, port: http}
            periodSeconds: 2
            failureThreshold: 90
          livenessProbe:
            httpGet: {path: /actuator/health/liveness, port: http}
            timeoutSeconds: 5
            failureThreshold: 6
          readinessProbe:
            httpGet: {path: /actuator/health/readiness, port: http}
            periodSeconds: 5
            timeoutSeconds: 5
          volumeMounts:
            - {name: settings, mountPath: /etc/lightloom, readOnly: true}
            - {name: home, mountPath: /var/lib/lightloom}
            - {name: tmp, mountPath: /tmp}
      volumes:
        - name: settings
          configMap: {name: lightloom-settings}
        - name: home
          emptyDir: {}
        # Multipart uploads wait here.
        - name: tmp
          emptyDir: {}
