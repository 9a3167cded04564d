apiVersion: v1
kind: Service
metadata:
  name: lightloom
spec:
  ports:
    - {name: http, port: 8080, targetPort: http}
