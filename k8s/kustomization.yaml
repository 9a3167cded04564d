# The Secrets are not here: create them first, as docs/deployment.md shows.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: lightloom
labels:
  - pairs: {app.kubernetes.io/name: lightloom}
    includeSelectors: true
resources:
  - api
  - worker
  - postgres.yaml
  - network.yaml
configMapGenerator:
  - name: lightloom-settings
    files: [application.yaml]
images:
  - name: lightloom
    newTag: 0.1.0
