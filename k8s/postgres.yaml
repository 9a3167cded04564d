apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: lightloom-postgres
spec:
  serviceName: lightloom-postgres
  selector:
    matchLabels:
      app.kubernetes.io/component: postgres
  template:
    metadata:
      labels:
        app.kubernetes.io/component: postgres
    spec:
      automountServiceAccountToken: false
      enableServiceLinks: false
      terminationGracePeriodSeconds: 75
      securityContext:
        runAsNonRoot: true
        runAsUser: 999
        runAsGroup: 999
        fsGroup: 999
        fsGroupChangePolicy: OnRootMismatch
        seccompProfile: {type: RuntimeDefault}
      containers:
        - name: postgres
          image: postgres:18
          # Enough for every replica's pool, during a rolling update at full scale.
          args: [-c, max_connections=200, -c, shared_buffers=512MB]
          ports:
            - {name: postgres, containerPort: 5432}
          env:
            - {name: POSTGRES_DB, value: lightloom}
            - {name: POSTGRES_USER, value: lightloom}
            - name: POSTGRES_PASSWORD
              valueFrom:
                secretKeyRef: {name: lightloom, key: database-password}
          resources:
            requests: {cpu: 500m, memory: 2Gi}
            limits: {memory: 2Gi}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
          # No liveness probe: a restart would only begin a long recovery again.
          readinessProbe:
            exec:
              command: [pg_isready, --host=127.0.0.1, --username=lightloom]
          volumeMounts:
            - {name: data, mountPath: /var/lib/postgresql}
            - {name: socket, mountPath: /var/run/postgresql}
            - {name: shm, mountPath: /dev/shm}
            - {name: tmp, mountPath: /tmp}
      volumes:
        - name: socket
          emptyDir: {}
        - name: shm
          emptyDir: {medium: Memory, sizeLimit: 256Mi}
        - name: tmp
          emptyDir: {}
  volumeClaimTemplates:
    - metadata:
        name: data
      spec:
        accessModes: [ReadWriteOnce]
        resources:
          requests:
            storage: 50Gi
---
apiVersion: v1
kind: Service
metadata:
  name: lightloom-postgres
spec:
  selector:
    app.kubernetes.io/component: postgres
  ports:
    - {name: postgres, port: 5432}
