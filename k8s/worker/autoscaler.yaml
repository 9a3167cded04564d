# A job uses all of its worker's cores, or one of the two if it is short of memory, so the target is below a half.
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: lightloom
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: lightloom}
  minReplicas: 1
  maxReplicas: 8
  metrics:
    - type: Resource
      resource:
        name: cpu
        target: {type: Utilization, averageUtilization: 40}
  behavior:
    # A worker that goes may be a busy one, whose job then starts again from its checkpoint.
    scaleDown:
      stabilizationWindowSeconds: 900
      policies:
        - {type: Pods, value: 1, periodSeconds: 120}
