apiVersion: apps/v1
kind: Deployment
metadata:
  name: lightloom
spec:
  replicas: 2
  template:
    spec:
      containers:
        - name: lightloom
          env:
            - name: LIGHTLOOM_ADMIN_TOKEN
              valueFrom:
                secretKeyRef: {name: lightloom, key: admin-token}
          envFrom:
            - secretRef: {name: lightloom-switches, optional: true}
          resources:
            requests: {cpu: 500m}
          # Requests still arrive for a moment after the pod has left the Service.
          lifecycle:
            preStop:
              sleep: {seconds: 5}
