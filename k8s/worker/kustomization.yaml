apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
nameSuffix: -worker
labels:
  - pairs: {app.kubernetes.io/component: worker}
    includeSelectors: true
resources:
  - ../replica
  - autoscaler.yaml
patches:
  - path: deployment.yaml
