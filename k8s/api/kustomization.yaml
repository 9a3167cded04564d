apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
nameSuffix: -api
labels:
  - pairs: {app.kubernetes.io/component: api}
    includeSelectors: true
resources:
  - ../replica
  - service.yaml
patches:
  - path: deployment.yaml
