openapi: 3.1.0
info:
  description: |-
    Fits a cluster's network to the job that will run on it. Describe a cluster, upload a traffic matrix or a graph, and start a search.

    Press **Authorize** and paste the token from `admin.token` in the service's home folder. The examples refer to what the demo stores.
  title: Lightloom
  version: v1
servers:
- url: /
security:
- token: []
tags:
- description: "Who may call the service, and in which role."
  name: Access
- description: The hardware that topologies are built from.
  name: Clusters
- description: "The paper's experiment, which stores what the examples on this page\
    \ refer to."
  name: Demo
- description: The modelled time of any matrix on any topology.
  name: Evaluations
- description: "A topology as the files that OpenSM, MPI, Slurm, SimGrid and Graphviz\
    \ load, or as a picture."
  name: Exports
- description: "The leases of machines on a pool's GPUs. Only the caller that asked\
    \ for one, or an operator, may change it."
  name: GPU allocations
- description: Turns the output of NVIDIA's tools into the parts of a plan or a pool.
    Nothing is stored.
  name: GPU imports
- description: "Allocates remote GPUs to a set of machines, once."
  name: GPU plans
- description: GPUs that machines lease as they come and go.
  name: GPU pools
- description: The only way in which a running allocation changes its GPUs or method.
  name: GPU rebalances
- description: "The graphs that jobs work on, uploaded or generated."
  name: Graphs
- description: "A real fabric, from the files that its tools write."
  name: Imports
- description: The optical switches in the service's configuration. Their hosts and
    credentials are never shown.
  name: Optical switches
- description: "Which server holds each vertex of a graph, and the traffic that follows\
    \ from it."
  name: Partitions
- description: "The figures behind the console's pictures: where switches stand, what\
    \ cables carry, and who talks to whom."
  name: Pictures
- description: "How a cluster is cabled now, and how it came to be."
  name: Reconfigurations
- description: "Real breadth-first searches of a partitioned graph, with the modelled\
    \ time of each step on given topologies."
  name: Rehearsals
- description: "Fit a cluster's cabling, routes and placement to a workload."
  name: Searches
- description: "Ways to cable a cluster: your own, and those that searches found."
  name: Topologies
- description: The bytes that each endpoint of a job sends to each other.
  name: Traffic matrices
paths:
  /api/v1/clusters:
    get:
      description: Needs the role `viewer`.
      operationId: clusterList
      parameters:
      - description: the `nextCursor` of the page before
        in: query
        name: cursor
        required: false
        schema:
          type:
          - string
          - "null"
      - description: "the most items on a page, up to 500"
        in: query
        name: limit
        required: false
        schema:
          type: integer
          format: int32
          default: 50
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PageClusterView"
          description: OK
        default:
          $ref: "#/components/responses/Problem"
      security:
      - token:
        - viewer
      summary: "List them, newest first."
      tags:
      - Clusters
    post:
      description: |-
        Describe a cluster. Only an operator may create, change or delete one that has an optical switch.

        Needs the role `planner`.
      operationId: clusterCreate
      parameters:
      - $ref: "#/components/parameters/IdempotencyKey"
        in: header
      requestBody:
        content:
          application/json:
            example:
              linkGbps: 2.5
              name: paper
              serversPerSwitch: 4
              switches: 16
              uplinksPerSwitch: 4
            schema:
              $ref: "#/components/schemas/ClusterDescription"
        required: true
      responses:
        "201":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ClusterView"
          description: Created
        default:
          $ref: "#/components/responses/Problem"
      security:
      - token:
        - planner
      summary: Describe a cluster.
      tags:
      - Clusters
  /api/v1/clusters/imports:
    post:
      description: |-
        Import a fabric. Send the output of `ibnetdiscover`, with or without `-p`. It becomes a cluster with one lane and no movable cable, and its current topology.

        Needs the role `planner`.
      operationId: importCluster
      parameters:
      - description: the tool that wrote the file
        in: query
        name: format
        required: false
        schema:
          $ref: "#/components/schemas/ScanFormat"
          default: ibnetdiscover
      - description: "the engine that the subnet manager runs; ftree, updn and other\
          \ also need a table dump"
        example: minhop
        in: query
        name: routing
        required: true
        schema:
          $ref: "#/components/schemas/RoutingEngine"
      - description: a label of your choice
        in: query
        name: name
        required: false
        schema:
          type:
          - string
          - "null"
      - description: the speed of cables for which the file gives none
        in: query
        name: linkGbps
        required: false
        schema:
          type:
          - number
          - "null"
          format: double
      - $ref: "#/components/parameters/IdempotencyKey"
        in: header
      requestBody:
        content:
          application/octet-stream:
            schema:
              type: string
              format: binary
          text/plain:
            example: |
              SW 1 1 0x0002c90300000a00 4x HDR - CA 3 1 0x0002c90300000b01 ( 'leaf-a' - 'node01 mlx5_0' )
              SW 1 9 0x0002c90300000a00 4x HDR - SW 2 9 0x0002c90300000a80 ( 'leaf-a' - 'leaf-b' )
              SW 2 1 0x0002c90300000a80 4x HDR - CA 4 1 0x0002c90300000b02 ( 'leaf-b' - 'node02 mlx5_0' )
              SW 2 9 0x0002c90300000a80 4x HDR - SW 1 9 0x0002c90300000a00 ( 'leaf-b' - 'leaf-a' )
              CA 3 1 0x0002c90300000b01 4x HDR - SW 1 1 0x0002c90300000a00 ( 'node01 mlx5_0' - 'leaf-a' )
              CA 4 1 0x0002c90300000b02 4x HDR - SW 2 1 0x0002c90300000a80 ( 'node02 mlx5_0' - 'leaf-b' )
            schema:
              type: string
        description: "The file, plain or compressed with gzip, bzip2, xz or zstd.\
          \ It may also be sent as the part `file` of a multipart form."
        required: true
      responses:
        "201":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Imported"
          description: Created
        default:
          $ref: "#/components/responses/Problem"
      security:
      - token:
        - planner
      summary: Import a fabric.
      tags:
      - Imports
  /api/v1/clusters/{id}:
    delete:
      description: |-
        Delete one. The answer is 409 while something depends on it or it is still at work.

        Needs the role `planner`.
      operationId: clusterDelete
      parameters:
      - in: path
        name: id
        required: true
        schema:
          type: string
          format: uuid
      responses:
        "204":
          description: No Content
        default:
          $ref: "#/components/responses/Problem"
      security:
      - token:
        - planner
      summary: Delete one.
      tags:
      - Clusters
    get:
      description: Needs the role `viewer`.
      operationId: clusterGet
      parameters:
      - example: 00000000-0000-4000-8000-000000000001
        in: path
        name: id
        required: true
        schema:
          type: string
          format: uuid
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ClusterView"
          description: OK
        default:
          $ref: "#/components/responses/Problem"
      security:
      - token:
        - viewer
      summary: Get one.
      tags:
      - Clusters
    put:
      description: |-
        Store a new revision. The body is the whole description. Topologies keep the revision that they were made for.

        Needs the role `planner`.
      operationId: clusterRevise
      parameters:
      - example: 00000000-0000-4000-8000-000000000001
        in: path
        name: id
        required: true
        schema:
          type: string
          format: uuid
      requestBody:
        content:
          application/json:
            example:
              lanes: 8
              linkGbps: 2.5
              routing: lash
              serversPerSwitch: 4
              switches: 16
              uplinksPerSwitch: 4
            schema:
              $ref: "#/components/schemas/ClusterDescription"
        required: true
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ClusterView"
          description: OK
        default:
          $ref: "#/components/responses/Problem"
      security:
      - token:
        - planner
      summary: Store a new revision.
      tags:
      - Clusters
  /api/v1/clusters/{id}/cabling:
    post:
      description: |-
        Say which ports are movable, in a new revision. Send a CSV with the columns `switch,port`, and `opticalSwitch,opticalPort` for ports that reach an optical switch; or the `cabling` export, edited.

        Needs the role `planner`.
      operationId: importCabling
      parameters:
      - example: 00000000-0000-4000-8000-000000000001
        in: path
        name: id
        required: true
        schema:
          type: string
          format: uuid
      - $ref: "#/components/parameters/IdempotencyKey"
        in: header
      requestBody:
        content:
          application/octet-stream:
            schema:
              type: string
              format: binary
          text/plain:
            schema:
              type: string
        description: "The file, plain or compressed with gzip, bzip2, xz or zstd.\
          \ It may also be sent as the part `file` of a multipart form."
        required: true
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Imported"
          description: OK
        default:
          $ref: "#/components/responses/Problem"
      security:
      - token:
        - planner
      summary: "Say which ports are movable, in a new revision."
      tags:
      - Imports
  /api/v1/clusters/{id}/hostnames:
    post:
      description: |-
        Name the servers of adapters, in a new revision. Send a CSV of port GUIDs and hostnames: `guid,hostname`.

        Needs the role `planner`.
      operationId: importHostnames
      parameters:
      - example: 00000000-0000-4000-8000-000000000001
        in: path
        name: id
        required: true
        schema:
          type: string
          format: uuid
      - $ref: "#/components/parameters/IdempotencyKey"
        in: header
      requestBody:
        content:
          application/octet-stream:
            schema:
              type: string
              format: binary
          text/plain:
            schema:
              type: string
        description: "The file, plain or compressed with gzip, bzip2, xz or zstd.\
          \ It may also be sent as the part `file` of a multipart form."
        required: true
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Imported"
          description: OK
        default:
          $ref: "#/components/responses/Problem"
      security:
      - token:
        - planner
      summary: "Name the servers of adapters, in a new revision."
      tags:
      - Imports
  /api/v1/clusters/{id}/live-topology:
    get:
      description: Needs the role `viewer`.
      operationId: cablingLive
      parameters:
      - example: 00000000-0000-4000-8000-000000000065
        in: path
        name: id
        required: true
        schema:
          type: string
          format: uuid
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/LiveTopology"
          description: OK
        default:
          $ref: "#/components/responses/Problem"
      security:
      - token:
        - viewer
      summary: "Read a cluster's links from its optical switches, with their drift\
        \ from the topology that was last applied."
      tags:
      - Reconfigurations
  /api/v1/clusters/{id}/reconfigurations:
    get:
      description: Needs the role `viewer`.
      operationId: cablingHistory
      parameters:
      - example: 00000000-0000-4000-8000-000000000065
        in: path
        name: id
        required: true
        schema:
          type: string
          format: uuid
      - description: the `nextCursor` of the page before
        in: query
        name: cursor
        required: false
        schema:
          type:
          - string
          - "null"
      - description: "the most items on a page, up to 500"
        in: query
        name: limit
        required: false
        schema:
          type: integer
          format: int32
          default: 50
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PageReconfigurationView"
          description: OK
        default:
          $ref: "#/components/responses/Problem"
      security:
      - token:
        - viewer
      summary: "List a cluster's reconfigurations, newest first, with who planned\
        \ and applied each."
      tags:
      - Reconfigurations
  /api/v1/clusters/{id}/revisions/{revision}:
    get:
      description: |-
        Get the description of one revision. It is in the form that PUT takes.

        Needs the role `viewer`.
      operationId: clusterRevision
      parameters:
      - example: 00000000-0000-4000-8000-000000000001
        in: path
        name: id
        required: true
        schema:
          type: string
          format: uuid
      - example: 1
        in: path
        name: revision
        required: true
        schema:
          type: integer
          format: int32
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ClusterDescription"
          description: OK
        default:
          $ref: "#/components/responses/Problem"
      security:
      - token:
        - viewer
      summary: Get the description of one revision.
      tags:
      - Clusters
  /api/v1/clusters/{id}/searches:
    get:
      description: Needs the role `viewer`.
      operationId: relatedSearchOfCluster
      parameters:
      - example: 00000000-0000-4000-8000-000000000001
        in: path
        name: id
        required: true
        schema:
          type: string
          format: uuid
      - description: the `nextCursor` of the page before
        in: query
        name: cursor
        required: false
        schema:
          type:
          - string
          - "null"
      - description: "the most items on a page, up to 500"
        in: query
        name: limit
        required: false
        schema:
          type: integer
          format: int32
          default: 50
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PageSearchView"
          description: OK
        default:
          $ref: "#/components/responses/Problem"
      security:
      - token:
        - viewer
      summary: "List a cluster's searches, newest first."
      tags:
      - Searches
  /api/v1/clusters/{id}/topologies:
    get:
      description: Needs the role `viewer`.
      operationId: clusterTopologyList
      parameters:
      - example: 00000000-0000-4000-8000-000000000001
        in: path
        name: id
        required: true
        schema:
          type: string
          format: uuid
      - description: the `nextCursor` of the page before
        in: query
        name: cursor
        required: false
        schema:
          type:
          - string
          - "null"
      - description: "the most items on a page, up to 500"
        in: query
        name: limit
        required: false
        schema:
          type: integer
          format: int32
          default: 50
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PageResourceInfo"
          description: OK
        default:
          $ref: "#/components/responses/Problem"
      security:
      - token:
        - viewer
      summary: "List a cluster's topologies by id and name, newest first."
      tags:
      - Topologies
  /api/v1/demo:
    get:
      description: Needs the role `viewer`.
      operationId: demoGet
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/DemoState"
          description: OK
        default:
          $ref: "#/components/responses/Problem"
      security:
      - token:
        - viewer
      summary: "See whether the demo is running, and its report so far."
      tags:
      - Demo
    post:
      description: |-
        Start the demo. It takes about half a minute, touches no real switch, and reuses what an earlier run stored.

        Needs the role `operator`.
      operationId: demoStart
      parameters:
      - $ref: "#/components/parameters/IdempotencyKey"
        in: header
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/DemoState"
          description: OK
        default:
          $ref: "#/components/responses/Problem"
      security:
      - token:
        - operator
      summary: Start the demo.
      tags:
      - Demo
  /api/v1/evaluations:
    post:
      description: |-
        Price a traffic matrix on a topology. Nothing is stored.

        Needs the role `planner`.
      operationId: evaluationEvaluate
      parameters:
      - $ref: "#/components/parameters/IdempotencyKey"
        in: header
      requestBody:
        content:
          application/json:
            example:
              explain: true
              topologyId: 74febe53-9701-357a-9db3-1033d5841b49
              trafficMatrixId: 2238463f-7b3d-3919-8660-1d1058986081
            schema:
              $ref: "#/components/schemas/EvaluationRequest"
        required: true
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Evaluation"
          description: OK
        default:
          $ref: "#/components/responses/Problem"
      security:
      - token:
        - planner
      summary: Price a traffic matrix on a topology.
      tags:
      - Evaluations
  /api/v1/gpu-imports/applications:
    post:
      description: Needs the role `planner`.
      operationId: gpuImportApplications
      parameters:
      - description: "how long the profiled run took, which the report does not say"
        in: query
        name: seconds
        required: true
        schema:
          type: number
          format: double
      - $ref: "#/components/parameters/IdempotencyKey"
        in: header
      requestBody:
        content:
          application/octet-stream:
            schema:
              type: string
              format: binary
          text/plain:
            schema:
              type: string
        description: "The file, plain or compressed with gzip, bzip2, xz or zstd.\
          \ It may also be sent as the part `file` of a multipart form."
        required: true
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/NsysReport"
          description: OK
        default:
          $ref: "#/components/responses/Problem"
      security:
      - token:
        - planner
      summary: "Describe a program by its nsys report cuda_gpu_mem_size_sum, as CSV."
      tags:
      - GPU imports
  /api/v1/gpu-imports/curve:
    post:
      description: Needs the role `planner`.
      operationId: gpuImportCurve
      parameters:
      - description: "the network's rate, to warn of a measurement that cannot have\
          \ crossed it"
        in: query
        name: linkGbps
        required: false
        schema:
          type:
          - number
          - "null"
          format: double
      - $ref: "#/components/parameters/IdempotencyKey"
        in: header
      requestBody:
        content:
          application/octet-stream:
            schema:
              type: string
              format: binary
          text/plain:
            schema:
              type: string
        description: "The file, plain or compressed with gzip, bzip2, xz or zstd.\
          \ It may also be sent as the part `file` of a multipart form."
        required: true
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/FittedCurve"
          description: OK
        default:
          $ref: "#/components/responses/Problem"
      security:
      - token:
        - planner
      summary: Fit a curve to the output of bandwidthTest or of nvbandwidth --json.
      tags:
      - GPU imports
  /api/v1/gpu-imports/gpus:
    post:
      description: Needs the role `planner`.
      operationId: gpuImportGpus
      parameters:
      - description: where their rCUDA server runs
        in: query
        name: host
        required: false
        schema:
          type:
          - string
          - "null"
      - description: "the queried fields, for output without a header"
        in: query
        name: fields
        required: false
        schema:
          type:
          - array
          - "null"
          items:
            type: string
      - $ref: "#/components/parameters/IdempotencyKey"
        in: header
      requestBody:
        content:
          application/octet-stream:
            schema:
              type: string
              format: binary
          text/plain:
            schema:
              type: string
        description: "The file, plain or compressed with gzip, bzip2, xz or zstd.\
          \ It may also be sent as the part `file` of a multipart form."
        required: true
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GpuInventory"
          description: OK
        default:
          $ref: "#/components/responses/Problem"
      security:
      - token:
        - planner
      summary: Describe a host's GPUs by the CSV of nvidia-smi --query-gpu.
      tags:
      - GPU imports
  /api/v1/gpu-plans:
    post:
      description: |-
        Compute a plan. Nothing is stored.

        Needs the role `planner`.
      operationId: gpuPlanPlan
      parameters:
      - $ref: "#/components/parameters/IdempotencyKey"
        in: header
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/GpuPlanRequest"
        required: true
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GpuPlan"
          description: OK
        default:
          $ref: "#/components/responses/Problem"
      security:
      - token:
        - planner
      summary: Compute a plan.
      tags:
      - GPU plans
  /api/v1/gpu-pools:
    get:
      description: Needs the role `viewer`.
      operationId: gpuPoolList
      parameters:
      - description: the `nextCursor` of the page before
        in: query
        name: cursor
        required: false
        schema:
          type:
          - string
          - "null"
      - description: "the most items on a page, up to 500"
        in: query
        name: limit
        required: false
        schema:
          type: integer
          format: int32
          default: 50
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PageGpuPoolView"
          description: OK
        default:
          $ref: "#/components/responses/Problem"
      security:
      - token:
        - viewer
      summary: "List them, newest first."
      tags:
      - GPU pools
    post:
      description: Needs the role `planner`.
      operationId: gpuPoolCreate
      parameters:
      - $ref: "#/components/parameters/IdempotencyKey"
        in: header
      requestBody:
        content:
          application/json:
            example:
              gpus: 8
              name: lab
            schema:
              $ref: "#/components/schemas/GpuPoolRequest"
        required: true
      responses:
        "201":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GpuPoolView"
          description: Created
        default:
          $ref: "#/components/responses/Problem"
      security:
      - token:
        - planner
      summary: Create a pool.
      tags:
      - GPU pools
  /api/v1/gpu-pools/{id}:
    delete:
      description: |-
        Delete one. The answer is 409 while something depends on it or it is still at work.

        Needs the role `planner`.
      operationId: gpuPoolDelete
      parameters:
      - in: path
        name: id
        required: true
        schema:
          type: string
          format: uuid
      responses:
        "204":
          description: No Content
        default:
          $ref: "#/components/responses/Problem"
      security:
      - token:
        - planner
      summary: Delete one.
      tags:
      - GPU pools
    get:
      description: Needs the role `viewer`.
      operationId: gpuPoolGet
      parameters:
      - example: 00000000-0000-4000-8000-0000000000c9
        in: path
        name: id
        required: true
        schema:
          type: string
          format: uuid
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GpuPoolView"
          description: OK
        default:
          $ref: "#/components/responses/Problem"
      security:
      - token:
        - viewer
      summary: Get one.
      tags:
      - GPU pools
    patch:
      description: |-
        Change its settings. Nobody loses a GPU by that, and waiting requests are tried again.

        Needs the role `operator`.
      operationId: gpuPoolChange
      parameters:
      - in: path
        name: id
        required: true
        schema:
          type: string
          format: uuid
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/GpuPoolChange"
        required: true
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GpuPoolView"
          description: OK
        default:
          $ref: "#/components/responses/Problem"
      security:
      - token:
        - operator
      summary: Change its settings.
      tags:
      - GPU pools
  /api/v1/gpu-pools/{id}/gpus/{gpu}/cordon:
    post:
      description: |-
        Keep newcomers off a GPU. Its holders stay.

        Needs the role `operator`.
      operationId: gpuPoolCordon
      parameters:
      - in: path
        name: id
        required: true
        schema:
          type: string
          format: uuid
      - in: path
        name: gpu
        required: true
        schema:
          type: string
      - $ref: "#/components/parameters/IdempotencyKey"
        in: header
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GpuUsage"
          description: OK
        default:
          $ref: "#/components/responses/Problem"
      security:
      - token:
        - operator
      summary: Keep newcomers off a GPU.
      tags:
      - GPU pools
  /api/v1/gpu-pools/{id}/gpus/{gpu}/drain:
    post:
      description: Needs the role `operator`.
      operationId: gpuPoolDrain
      parameters:
      - in: path
        name: id
        required: true
        schema:
          type: string
          format: uuid
      - in: path
        name: gpu
        required: true
        schema:
          type: string
      - $ref: "#/components/parameters/IdempotencyKey"
        in: header
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GpuUsage"
          description: OK
        default:
          $ref: "#/components/responses/Problem"
      security:
      - token:
        - operator
      summary: "Keep newcomers off a GPU, and have the next rebalance move its holders\
        \ away."
      tags:
      - GPU pools
  /api/v1/gpu-pools/{id}/gpus/{gpu}/fail:
    post:
      description: |-
        Report that a GPU has failed. Its holders see that, and the next rebalance moves them away.

        Needs the role `operator`.
      operationId: gpuPoolFail
      parameters:
      - in: path
        name: id
        required: true
        schema:
          type: string
          format: uuid
      - in: path
        name: gpu
        required: true
        schema:
          type: string
      - $ref: "#/components/parameters/IdempotencyKey"
        in: header
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GpuUsage"
          description: OK
        default:
          $ref: "#/components/responses/Problem"
      security:
      - token:
        - operator
      summary: Report that a GPU has failed.
      tags:
      - GPU pools
  /api/v1/gpu-pools/{id}/gpus/{gpu}/restore:
    post:
      description: Needs the role `operator`.
      operationId: gpuPoolRestore
      parameters:
      - in: path
        name: id
        required: true
        schema:
          type: string
          format: uuid
      - in: path
        name: gpu
        required: true
        schema:
          type: string
      - $ref: "#/components/parameters/IdempotencyKey"
        in: header
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GpuUsage"
          description: OK
        default:
          $ref: "#/components/responses/Problem"
      security:
      - token:
        - operator
      summary: Put a GPU back into service.
      tags:
      - GPU pools
  /api/v1/gpu-pools/{id}/history:
    get:
      description: Needs the role `viewer`.
      operationId: gpuPoolHistory
      parameters:
      - example: 00000000-0000-4000-8000-0000000000c9
        in: path
        name: id
        required: true
        schema:
          type: string
          format: uuid
      - description: the `nextCursor` of the page before
        in: query
        name: cursor
        required: false
        schema:
          type:
          - integer
          - "null"
          format: int64
      - description: "the most items on a page, up to 500"
        in: query
        name: limit
        required: false
        schema:
          type: integer
          format: int32
          default: 50
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PagePoolDecision"
          description: OK
        default:
          $ref: "#/components/responses/Problem"
      security:
      - token:
        - viewer
      summary: "List the pool's decisions, newest first."
      tags:
      - GPU pools
  /api/v1/gpu-pools/{poolId}/allocations:
    get:
      description: Needs the role `viewer`.
      operationId: gpuAllocationList
      parameters:
      - example: 00000000-0000-4000-8000-0000000000c9
        in: path
        name: poolId
        required: true
        schema:
          type: string
          format: uuid
      - description: only those that have it
        in: query
        name: status
        required: false
        schema:
          $ref: "#/components/schemas/AllocationStatus"
      - description: "true for those that are waiting, active or expired, and false\
          \ for the released"
        in: query
        name: live
        required: false
        schema:
          type:
          - boolean
          - "null"
      - description: only those of this machine
        in: query
        name: machine
        required: false
        schema:
          type:
          - string
          - "null"
      - description: only those that belong to the caller
        in: query
        name: mine
        required: false
        schema:
          type: boolean
          default: false
      - description: the `nextCursor` of the page before
        in: query
        name: cursor
        required: false
        schema:
          type:
          - string
          - "null"
      - description: "the most items on a page, up to 500"
        in: query
        name: limit
        required: false
        schema:
          type: integer
          format: int32
          default: 50
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PageGpuAllocation"
          description: OK
        default:
          $ref: "#/components/responses/Problem"
      security:
      - token:
        - viewer
      summary: "List them, newest first."
      tags:
      - GPU allocations
    post:
      description: |-
        Ask for GPUs. The answer is active or waiting, with the reason.

        Needs the role `planner`.
      operationId: gpuAllocationCreate
      parameters:
      - example: 00000000-0000-4000-8000-0000000000c9
        in: path
        name: poolId
        required: true
        schema:
          type: string
          format: uuid
      - $ref: "#/components/parameters/IdempotencyKey"
        in: header
      requestBody:
        content:
          application/json:
            example:
              applications:
              - bytesPerSecond: 200000
                transferBytes: 4000
              machine: h6
            schema:
              $ref: "#/components/schemas/GpuAllocationRequest"
        required: true
      responses:
        "201":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GpuAllocation"
          description: Created
        default:
          $ref: "#/components/responses/Problem"
      security:
      - token:
        - planner
      summary: Ask for GPUs.
      tags:
      - GPU allocations
  /api/v1/gpu-pools/{poolId}/allocations/{id}:
    delete:
      description: |-
        Delete the record of a released one. The history keeps its decisions.

        Needs the role `planner`.
      operationId: gpuAllocationDelete
      parameters:
      - in: path
        name: poolId
        required: true
        schema:
          type: string
          format: uuid
      - in: path
        name: id
        required: true
        schema:
          type: string
          format: uuid
      responses:
        "204":
          description: No Content
        default:
          $ref: "#/components/responses/Problem"
      security:
      - token:
        - planner
      summary: Delete the record of a released one.
      tags:
      - GPU allocations
    get:
      description: Needs the role `viewer`.
      operationId: gpuAllocationGet
      parameters:
      - example: 00000000-0000-4000-8000-0000000000c9
        in: path
        name: poolId
        required: true
        schema:
          type: string
          format: uuid
      - example: 9dacd4b0-11d2-3dc1-bb3e-adcabd685680
        in: path
        name: id
        required: true
        schema:
          type: string
          format: uuid
      - description: "answer as soon as it is no longer waiting, or after this many\
          \ seconds (at most 3600)"
        in: query
        name: wait
        required: false
        schema:
          type: number
          format: double
          default: 0.0
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GpuAllocation"
          description: OK
        default:
          $ref: "#/components/responses/Problem"
      security:
      - token:
        - viewer
      summary: "Get one, or wait for its turn."
      tags:
      - GPU allocations
    patch:
      description: |-
        Change the terms. A running allocation is never moved for that: if they do not fit where it is, the answer is 409.

        Needs the role `planner`.
      operationId: gpuAllocationChange
      parameters:
      - example: 00000000-0000-4000-8000-0000000000c9
        in: path
        name: poolId
        required: true
        schema:
          type: string
          format: uuid
      - in: path
        name: id
        required: true
        schema:
          type: string
          format: uuid
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/GpuAllocationChange"
        required: true
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GpuAllocation"
          description: OK
        default:
          $ref: "#/components/responses/Problem"
      security:
      - token:
        - planner
      summary: Change the terms.
      tags:
      - GPU allocations
  /api/v1/gpu-pools/{poolId}/allocations/{id}/force-release:
    post:
      description: |-
        Free the GPUs without the machine's word. Make sure first that it is detached. The history records who did it.

        Needs the role `operator`.
      operationId: gpuAllocationForceRelease
      parameters:
      - example: 00000000-0000-4000-8000-0000000000c9
        in: path
        name: poolId
        required: true
        schema:
          type: string
          format: uuid
      - in: path
        name: id
        required: true
        schema:
          type: string
          format: uuid
      - $ref: "#/components/parameters/IdempotencyKey"
        in: header
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GpuAllocation"
          description: OK
        default:
          $ref: "#/components/responses/Problem"
      security:
      - token:
        - operator
      summary: Free the GPUs without the machine's word.
      tags:
      - GPU allocations
  /api/v1/gpu-pools/{poolId}/allocations/{id}/release:
    post:
      description: Needs the role `planner`.
      operationId: gpuAllocationRelease
      parameters:
      - example: 00000000-0000-4000-8000-0000000000c9
        in: path
        name: poolId
        required: true
        schema:
          type: string
          format: uuid
      - in: path
        name: id
        required: true
        schema:
          type: string
          format: uuid
      - $ref: "#/components/parameters/IdempotencyKey"
        in: header
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GpuAllocation"
          description: OK
        default:
          $ref: "#/components/responses/Problem"
      security:
      - token:
        - planner
      summary: "Say that the machine has detached, which frees its GPUs, or take a\
        \ waiting request back."
      tags:
      - GPU allocations
  /api/v1/gpu-pools/{poolId}/allocations/{id}/renew:
    post:
      description: Needs the role `planner`.
      operationId: gpuAllocationRenew
      parameters:
      - example: 00000000-0000-4000-8000-0000000000c9
        in: path
        name: poolId
        required: true
        schema:
          type: string
          format: uuid
      - in: path
        name: id
        required: true
        schema:
          type: string
          format: uuid
      - $ref: "#/components/parameters/IdempotencyKey"
        in: header
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/GpuRenewal"
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GpuAllocation"
          description: OK
        default:
          $ref: "#/components/responses/Problem"
      security:
      - token:
        - planner
      summary: "Start the lease afresh, also if it has expired."
      tags:
      - GPU allocations
  /api/v1/gpu-pools/{poolId}/rebalances:
    get:
      description: Needs the role `viewer`.
      operationId: gpuRebalanceList
      parameters:
      - example: 00000000-0000-4000-8000-0000000000c9
        in: path
        name: poolId
        required: true
        schema:
          type: string
          format: uuid
      - description: the `nextCursor` of the page before
        in: query
        name: cursor
        required: false
        schema:
          type:
          - string
          - "null"
      - description: "the most items on a page, up to 500"
        in: query
        name: limit
        required: false
        schema:
          type: integer
          format: int32
          default: 50
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PageGpuRebalanceView"
          description: OK
        default:
          $ref: "#/components/responses/Problem"
      security:
      - token:
        - viewer
      summary: "List them, newest first."
      tags:
      - GPU rebalances
    post:
      description: |-
        Preview the moves that would help most. The pool does not change.

        Needs the role `planner`.
      operationId: gpuRebalanceCreate
      parameters:
      - example: 00000000-0000-4000-8000-0000000000c9
        in: path
        name: poolId
        required: true
        schema:
          type: string
          format: uuid
      - $ref: "#/components/parameters/IdempotencyKey"
        in: header
      requestBody:
        content:
          application/json:
            example:
              maxMoves: 10
            schema:
              $ref: "#/components/schemas/GpuRebalanceRequest"
      responses:
        "201":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GpuRebalanceView"
          description: Created
        default:
          $ref: "#/components/responses/Problem"
      security:
      - token:
        - planner
      summary: Preview the moves that would help most.
      tags:
      - GPU rebalances
  /api/v1/gpu-pools/{poolId}/rebalances/{id}:
    delete:
      description: |-
        Delete one. That undoes nothing.

        Needs the role `planner`.
      operationId: gpuRebalanceDelete
      parameters:
      - in: path
        name: poolId
        required: true
        schema:
          type: string
          format: uuid
      - in: path
        name: id
        required: true
        schema:
          type: string
          format: uuid
      responses:
        "204":
          description: No Content
        default:
          $ref: "#/components/responses/Problem"
      security:
      - token:
        - planner
      summary: Delete one.
      tags:
      - GPU rebalances
    get:
      description: Needs the role `viewer`.
      operationId: gpuRebalanceGet
      parameters:
      - example: 00000000-0000-4000-8000-0000000000c9
        in: path
        name: poolId
        required: true
        schema:
          type: string
          format: uuid
      - in: path
        name: id
        required: true
        schema:
          type: string
          format: uuid
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GpuRebalanceView"
          description: OK
        default:
          $ref: "#/components/responses/Problem"
      security:
      - token:
        - viewer
      summary: Get one.
      tags:
      - GPU rebalances
  /api/v1/gpu-pools/{poolId}/rebalances/{id}/apply:
    post:
      description: Needs the role `operator`.
      operationId: gpuRebalanceApply
      parameters:
      - example: 00000000-0000-4000-8000-0000000000c9
        in: path
        name: poolId
        required: true
        schema:
          type: string
          format: uuid
      - in: path
        name: id
        required: true
        schema:
          type: string
          format: uuid
      - $ref: "#/components/parameters/IdempotencyKey"
        in: header
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GpuRebalanceView"
          description: OK
        default:
          $ref: "#/components/responses/Problem"
      security:
      - token:
        - operator
      summary: "Make all the moves at once, or none (409) if the pool has changed\
        \ since the preview."
      tags:
      - GPU rebalances
  /api/v1/graphs:
    get:
      description: Needs the role `viewer`.
      operationId: graphList
      parameters:
      - description: the `nextCursor` of the page before
        in: query
        name: cursor
        required: false
        schema:
          type:
          - string
          - "null"
      - description: "the most items on a page, up to 500"
        in: query
        name: limit
        required: false
        schema:
          type: integer
          format: int32
          default: 50
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PageGraphView"
          description: OK
        default:
          $ref: "#/components/responses/Problem"
      security:
      - token:
        - viewer
      summary: "List them, newest first."
      tags:
      - Graphs
    post:
      description: |-
        Upload a graph. What is left out is recognised from the file; where two readings are possible, the answer names the parameter that decides.

        Needs the role `planner`.
      operationId: graphUpload
      parameters:
      - description: a label of your choice
        in: query
        name: name
        required: false
        schema:
          type:
          - string
          - "null"
      - description: the kind of file
        example: edge-list
        in: query
        name: format
        required: false
        schema:
          $ref: "#/components/schemas/GraphFormat"
      - description: whether an edge sends one way only
        in: query
        name: directed
        required: false
        schema:
          type: boolean
          default: false
      - description: whether an edge list's first row is a header
        in: query
        name: header
        required: false
        schema:
          type:
          - boolean
          - "null"
      - description: accept a few words among an edge list's numbers as vertices
        in: query
        name: textNames
        required: false
        schema:
          type: boolean
          default: false
      - description: "16 or 12, for a Graph500 binary file"
        in: query
        name: edgeBytes
        required: false
        schema:
          type:
          - integer
          - "null"
          format: int32
      - $ref: "#/components/parameters/IdempotencyKey"
        in: header
      requestBody:
        content:
          application/octet-stream:
            schema:
              type: string
              format: binary
          text/plain:
            example: |
              0 1
              1 2
              2 0
              2 3
            schema:
              type: string
        description: "The file, plain or compressed with gzip, bzip2, xz or zstd.\
          \ It may also be sent as the part `file` of a multipart form."
        required: true
      responses:
        "201":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GraphView"
          description: Created
        default:
          $ref: "#/components/responses/Problem"
      security:
      - token:
        - planner
      summary: Upload a graph.
      tags:
      - Graphs
  /api/v1/graphs/generated:
    post:
      description: |-
        Generate a graph. Only the recipe is stored, so any size is answered at once.

        Needs the role `planner`.
      operationId: graphGenerate
      parameters:
      - $ref: "#/components/parameters/IdempotencyKey"
        in: header
      requestBody:
        content:
          application/json:
            example:
              edgeFactor: 16
              model: graph500
              scale: 14
              seed: 1
            schema:
              $ref: "#/components/schemas/RecipeRequest"
        required: true
      responses:
        "201":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GraphView"
          description: Created
        default:
          $ref: "#/components/responses/Problem"
      security:
      - token:
        - planner
      summary: Generate a graph.
      tags:
      - Graphs
  /api/v1/graphs/{id}:
    delete:
      description: |-
        Delete one. The answer is 409 while something depends on it or it is still at work.

        Needs the role `planner`.
      operationId: graphDelete
      parameters:
      - in: path
        name: id
        required: true
        schema:
          type: string
          format: uuid
      responses:
        "204":
          description: No Content
        default:
          $ref: "#/components/responses/Problem"
      security:
      - token:
        - planner
      summary: Delete one.
      tags:
      - Graphs
    get:
      description: Needs the role `viewer`.
      operationId: graphGet
      parameters:
      - example: 00000000-0000-4000-8000-000000000002
        in: path
        name: id
        required: true
        schema:
          type: string
          format: uuid
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GraphView"
          description: OK
        default:
          $ref: "#/components/responses/Problem"
      security:
      - token:
        - viewer
      summary: Get one.
      tags:
      - Graphs
  /api/v1/graphs/{id}/content:
    get:
      description: Needs the role `viewer`.
      operationId: graphContent
      parameters:
      - example: 00000000-0000-4000-8000-000000000002
        in: path
        name: id
        required: true
        schema:
          type: string
          format: uuid
      - description: "for programs: put no apostrophe before a name that a spreadsheet\
          \ would run as a formula"
        in: query
        name: verbatim
        required: false
        schema:
          type: boolean
          default: false
      responses:
        "200":
          content:
            text/csv:
              schema:
                type: string
                format: binary
          description: The edges
        default:
          $ref: "#/components/responses/Problem"
      security:
      - token:
        - viewer
      summary: "Download its edges, as the CSV `source,target`."
      tags:
      - Graphs
  /api/v1/me:
    get:
      description: Needs the role `viewer`.
      operationId: callerMe
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/CallerView"
          description: OK
        default:
          $ref: "#/components/responses/Problem"
      security:
      - token:
        - viewer
      summary: Ask whose token this is.
      tags:
      - Access
  /api/v1/optical-switches:
    get:
      description: Needs the role `viewer`.
      operationId: opticalSwitchList
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PageOpticalSwitchView"
          description: OK
        default:
          $ref: "#/components/responses/Problem"
      security:
      - token:
        - viewer
      summary: "List them by name, with their free ports."
      tags:
      - Optical switches
  /api/v1/optical-switches/{name}/fault:
    put:
      description: |-
        Set a simulated switch's next fault, to rehearse a failure. It replaces the one set before.

        Needs the role `operator`.
      operationId: opticalSwitchInject
      parameters:
      - in: path
        name: name
        required: true
        schema:
          type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/FaultRequest"
        required: true
      responses:
        "204":
          description: No Content
        default:
          $ref: "#/components/responses/Problem"
      security:
      - token:
        - operator
      summary: "Set a simulated switch's next fault, to rehearse a failure."
      tags:
      - Optical switches
  /api/v1/partitions:
    get:
      description: Needs the role `viewer`.
      operationId: partitionList
      parameters:
      - description: only those that have it
        in: query
        name: status
        required: false
        schema:
          $ref: "#/components/schemas/JobStatus"
      - description: the `nextCursor` of the page before
        in: query
        name: cursor
        required: false
        schema:
          type:
          - string
          - "null"
      - description: "the most items on a page, up to 500"
        in: query
        name: limit
        required: false
        schema:
          type: integer
          format: int32
          default: 50
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PagePartitionView"
          description: OK
        default:
          $ref: "#/components/responses/Problem"
      security:
      - token:
        - viewer
      summary: "List them, newest first."
      tags:
      - Partitions
    post:
      description: Needs the role `planner`.
      operationId: partitionSubmit
      parameters:
      - $ref: "#/components/parameters/IdempotencyKey"
        in: header
      requestBody:
        content:
          application/json:
            example:
              graphId: 00000000-0000-4000-8000-000000000002
              partitioner: cyclic
              parts: 64
            schema:
              $ref: "#/components/schemas/PartitionRequest"
        required: true
      responses:
        "202":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PartitionView"
          description: Accepted
        default:
          $ref: "#/components/responses/Problem"
      security:
      - token:
        - planner
      summary: Partition a graph.
      tags:
      - Partitions
  /api/v1/partitions/imports:
    post:
      description: |-
        Upload a partition of your own. Send rows of `vertex,part`, or METIS's output. The file is checked at once, and its traffic is counted as a job.

        Needs the role `planner`.
      operationId: partitionUpload
      parameters:
      - description: the graph that it divides
        in: query
        name: graphId
        required: true
        schema:
          type: string
          format: uuid
      - description: a label of your choice
        in: query
        name: name
        required: false
        schema:
          type:
          - string
          - "null"
      - description: by default one more than the highest part in the file
        in: query
        name: parts
        required: false
        schema:
          type:
          - integer
          - "null"
          format: int32
      - description: what a cut edge sends; 16 by default
        in: query
        name: bytesPerEdge
        required: false
        schema:
          type:
          - number
          - "null"
          format: double
      - $ref: "#/components/parameters/IdempotencyKey"
        in: header
      requestBody:
        content:
          application/octet-stream:
            schema:
              type: string
              format: binary
          text/plain:
            schema:
              type: string
        description: "The file, plain or compressed with gzip, bzip2, xz or zstd.\
          \ It may also be sent as the part `file` of a multipart form."
        required: true
      responses:
        "202":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PartitionView"
          description: Accepted
        default:
          $ref: "#/components/responses/Problem"
      security:
      - token:
        - planner
      summary: Upload a partition of your own.
      tags:
      - Partitions
  /api/v1/partitions/{id}:
    delete:
      description: |-
        Delete one. The answer is 409 while something depends on it or it is still at work.

        Needs the role `planner`.
      operationId: partitionDelete
      parameters:
      - in: path
        name: id
        required: true
        schema:
          type: string
          format: uuid
      responses:
        "204":
          description: No Content
        default:
          $ref: "#/components/responses/Problem"
      security:
      - token:
        - planner
      summary: Delete one.
      tags:
      - Partitions
    get:
      description: Needs the role `viewer`.
      operationId: partitionGet
      parameters:
      - example: 00000000-0000-4000-8000-000000000003
        in: path
        name: id
        required: true
        schema:
          type: string
          format: uuid
      - description: "answer as soon as it has ended, or after this many seconds (at\
          \ most 3600)"
        in: query
        name: wait
        required: false
        schema:
          type: number
          format: double
          default: 0.0
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PartitionView"
          description: OK
        default:
          $ref: "#/components/responses/Problem"
      security:
      - token:
        - viewer
      summary: "Get one, or wait for its end."
      tags:
      - Partitions
  /api/v1/partitions/{id}/assignment:
    get:
      description: |-
        Download the cluster file, as the CSV `vertex,part`. Vertices are spelled as in the upload, and parts count from 0.

        Needs the role `viewer`.
      operationId: partitionAssignment
      parameters:
      - example: 00000000-0000-4000-8000-000000000003
        in: path
        name: id
        required: true
        schema:
          type: string
          format: uuid
      - description: "for programs: put no apostrophe before a name that a spreadsheet\
          \ would run as a formula"
        in: query
        name: verbatim
        required: false
        schema:
          type: boolean
          default: false
      responses:
        "200":
          content:
            text/csv:
              schema:
                type: string
                format: binary
          description: The cluster file
        default:
          $ref: "#/components/responses/Problem"
      security:
      - token:
        - viewer
      summary: "Download the cluster file, as the CSV `vertex,part`."
      tags:
      - Partitions
  /api/v1/partitions/{id}/cancel:
    post:
      description: |-
        Cancel one. If it is running it stops shortly, so wait for its end. One that has ended stays as it is.

        Needs the role `planner`.
      operationId: partitionCancel
      parameters:
      - example: 00000000-0000-4000-8000-000000000003
        in: path
        name: id
        required: true
        schema:
          type: string
          format: uuid
      - $ref: "#/components/parameters/IdempotencyKey"
        in: header
      responses:
        "202":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PartitionView"
          description: Accepted
        default:
          $ref: "#/components/responses/Problem"
      security:
      - token:
        - planner
      summary: Cancel one.
      tags:
      - Partitions
  /api/v1/partitions/{id}/events:
    get:
      description: |-
        Follow one by server-sent events. Each event holds the whole job: "progress" whenever it changes, and last "end", once it is neither queued nor running. If the stream closes without that, ask again.

        Needs the role `viewer`.
      operationId: partitionEvents
      parameters:
      - example: 00000000-0000-4000-8000-000000000003
        in: path
        name: id
        required: true
        schema:
          type: string
          format: uuid
      responses:
        "200":
          content:
            text/event-stream:
              schema:
                type: string
                format: binary
          description: The events
        default:
          $ref: "#/components/responses/Problem"
      security:
      - token:
        - viewer
      summary: Follow one by server-sent events.
      tags:
      - Partitions
  /api/v1/reconfigurations:
    get:
      description: Needs the role `viewer`.
      operationId: reconfigurationList
      parameters:
      - description: only those that have it
        in: query
        name: status
        required: false
        schema:
          $ref: "#/components/schemas/JobStatus"
      - description: the `nextCursor` of the page before
        in: query
        name: cursor
        required: false
        schema:
          type:
          - string
          - "null"
      - description: "the most items on a page, up to 500"
        in: query
        name: limit
        required: false
        schema:
          type: integer
          format: int32
          default: 50
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PageReconfigurationView"
          description: OK
        default:
          $ref: "#/components/responses/Problem"
      security:
      - token:
        - viewer
      summary: "List them, newest first."
      tags:
      - Reconfigurations
    post:
      description: |-
        Plan a rewiring. This reads the switch and changes nothing.

        Needs the role `planner`.
      operationId: reconfigurationPlan
      parameters:
      - $ref: "#/components/parameters/IdempotencyKey"
        in: header
      requestBody:
        content:
          application/json:
            example:
              adopt: true
              name: back to the torus
              topologyId: 00000000-0000-4000-8000-000000000066
            schema:
              $ref: "#/components/schemas/PlanRequest"
        required: true
      responses:
        "201":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ReconfigurationView"
          description: Created
        default:
          $ref: "#/components/responses/Problem"
      security:
      - token:
        - planner
      summary: Plan a rewiring.
      tags:
      - Reconfigurations
  /api/v1/reconfigurations/{id}:
    delete:
      description: |-
        Delete one. The answer is 409 while something depends on it or it is still at work.

        Needs the role `planner`.
      operationId: reconfigurationDelete
      parameters:
      - in: path
        name: id
        required: true
        schema:
          type: string
          format: uuid
      responses:
        "204":
          description: No Content
        default:
          $ref: "#/components/responses/Problem"
      security:
      - token:
        - planner
      summary: Delete one.
      tags:
      - Reconfigurations
    get:
      description: Needs the role `viewer`.
      operationId: reconfigurationGet
      parameters:
      - example: 00000000-0000-4000-8000-000000000068
        in: path
        name: id
        required: true
        schema:
          type: string
          format: uuid
      - description: "answer as soon as it has ended, or after this many seconds (at\
          \ most 3600)"
        in: query
        name: wait
        required: false
        schema:
          type: number
          format: double
          default: 0.0
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ReconfigurationView"
          description: OK
        default:
          $ref: "#/components/responses/Problem"
      security:
      - token:
        - viewer
      summary: "Get one, or wait for its end."
      tags:
      - Reconfigurations
  /api/v1/reconfigurations/{id}/acknowledge:
    post:
      description: Needs the role `operator`.
      operationId: reconfigurationAcknowledge
      parameters:
      - in: path
        name: id
        required: true
        schema:
          type: string
          format: uuid
      - $ref: "#/components/parameters/IdempotencyKey"
        in: header
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ReconfigurationView"
          description: OK
        default:
          $ref: "#/components/responses/Problem"
      security:
      - token:
        - operator
      summary: "Say that you have seen a rewiring which stopped part-way, so that\
        \ its switches take plans again."
      tags:
      - Reconfigurations
  /api/v1/reconfigurations/{id}/apply:
    post:
      description: |-
        Carry a plan out. Cancelling rolls it back.

        Needs the role `operator`.
      operationId: reconfigurationApply
      parameters:
      - in: path
        name: id
        required: true
        schema:
          type: string
          format: uuid
      - $ref: "#/components/parameters/IdempotencyKey"
        in: header
      requestBody:
        content:
          application/json:
            example:
              traffic: live
            schema:
              $ref: "#/components/schemas/ApplyRequest"
        required: true
      responses:
        "202":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ReconfigurationView"
          description: Accepted
        default:
          $ref: "#/components/responses/Problem"
      security:
      - token:
        - operator
      summary: Carry a plan out.
      tags:
      - Reconfigurations
  /api/v1/reconfigurations/{id}/cancel:
    post:
      description: |-
        Cancel one. If it is running it is rolled back, so wait for its end. One that has ended stays as it is.

        Needs the role `operator`.
      operationId: reconfigurationCancel
      parameters:
      - in: path
        name: id
        required: true
        schema:
          type: string
          format: uuid
      - $ref: "#/components/parameters/IdempotencyKey"
        in: header
      responses:
        "202":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ReconfigurationView"
          description: Accepted
        default:
          $ref: "#/components/responses/Problem"
      security:
      - token:
        - operator
      summary: Cancel one.
      tags:
      - Reconfigurations
  /api/v1/reconfigurations/{id}/confirm:
    post:
      description: Needs the role `operator`.
      operationId: reconfigurationConfirm
      parameters:
      - in: path
        name: id
        required: true
        schema:
          type: string
          format: uuid
      - $ref: "#/components/parameters/IdempotencyKey"
        in: header
      responses:
        "202":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ReconfigurationView"
          description: Accepted
        default:
          $ref: "#/components/responses/Problem"
      security:
      - token:
        - operator
      summary: "Say that a checklist has been worked through, which makes its topology\
        \ the cluster's current one."
      tags:
      - Reconfigurations
  /api/v1/reconfigurations/{id}/events:
    get:
      description: |-
        Follow one by server-sent events. Each event holds the whole job: "progress" whenever it changes, and last "end", once it is neither queued nor running. If the stream closes without that, ask again.

        Needs the role `viewer`.
      operationId: reconfigurationEvents
      parameters:
      - example: 00000000-0000-4000-8000-000000000068
        in: path
        name: id
        required: true
        schema:
          type: string
          format: uuid
      responses:
        "200":
          content:
            text/event-stream:
              schema:
                type: string
                format: binary
          description: The events
        default:
          $ref: "#/components/responses/Problem"
      security:
      - token:
        - viewer
      summary: Follow one by server-sent events.
      tags:
      - Reconfigurations
  /api/v1/reconfigurations/{id}/transcript:
    get:
      description: Needs the role `viewer`.
      operationId: reconfigurationTranscript
      parameters:
      - example: 00000000-0000-4000-8000-000000000068
        in: path
        name: id
        required: true
        schema:
          type: string
          format: uuid
      - description: "the `nextCursor` of the page before, or the number of the last\
          \ line that you have"
        in: query
        name: cursor
        required: false
        schema:
          type: integer
          format: int64
          default: 0
      - description: "the most lines on a page, up to 5000"
        in: query
        name: limit
        required: false
        schema:
          type: integer
          format: int32
          default: 1000
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Transcript"
          description: OK
        default:
          $ref: "#/components/responses/Problem"
      security:
      - token:
        - viewer
      summary: "Read what was sent, seen and decided."
      tags:
      - Reconfigurations
  /api/v1/rehearsals:
    get:
      description: Needs the role `viewer`.
      operationId: rehearsalList
      parameters:
      - description: only those that have it
        in: query
        name: status
        required: false
        schema:
          $ref: "#/components/schemas/JobStatus"
      - description: the `nextCursor` of the page before
        in: query
        name: cursor
        required: false
        schema:
          type:
          - string
          - "null"
      - description: "the most items on a page, up to 500"
        in: query
        name: limit
        required: false
        schema:
          type: integer
          format: int32
          default: 50
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PageRehearsalView"
          description: OK
        default:
          $ref: "#/components/responses/Problem"
      security:
      - token:
        - viewer
      summary: "List them, newest first."
      tags:
      - Rehearsals
    post:
      description: Needs the role `planner`.
      operationId: rehearsalSubmit
      parameters:
      - $ref: "#/components/parameters/IdempotencyKey"
        in: header
      requestBody:
        content:
          application/json:
            example:
              partitionId: 00000000-0000-4000-8000-000000000003
              roots: 8
              topologyIds:
              - 74febe53-9701-357a-9db3-1033d5841b49
              - 58f4ad35-a514-372c-97ae-0e2eee12ee2c
            schema:
              $ref: "#/components/schemas/RehearsalRequest"
        required: true
      responses:
        "202":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/RehearsalView"
          description: Accepted
        default:
          $ref: "#/components/responses/Problem"
      security:
      - token:
        - planner
      summary: Rehearse a partition on some topologies.
      tags:
      - Rehearsals
  /api/v1/rehearsals/{id}:
    delete:
      description: |-
        Delete one. The answer is 409 while something depends on it or it is still at work.

        Needs the role `planner`.
      operationId: rehearsalDelete
      parameters:
      - in: path
        name: id
        required: true
        schema:
          type: string
          format: uuid
      responses:
        "204":
          description: No Content
        default:
          $ref: "#/components/responses/Problem"
      security:
      - token:
        - planner
      summary: Delete one.
      tags:
      - Rehearsals
    get:
      description: Needs the role `viewer`.
      operationId: rehearsalGet
      parameters:
      - in: path
        name: id
        required: true
        schema:
          type: string
          format: uuid
      - description: "answer as soon as it has ended, or after this many seconds (at\
          \ most 3600)"
        in: query
        name: wait
        required: false
        schema:
          type: number
          format: double
          default: 0.0
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/RehearsalView"
          description: OK
        default:
          $ref: "#/components/responses/Problem"
      security:
      - token:
        - viewer
      summary: "Get one, or wait for its end."
      tags:
      - Rehearsals
  /api/v1/rehearsals/{id}/cancel:
    post:
      description: |-
        Cancel one. If it is running it stops shortly, so wait for its end. One that has ended stays as it is.

        Needs the role `planner`.
      operationId: rehearsalCancel
      parameters:
      - in: path
        name: id
        required: true
        schema:
          type: string
          format: uuid
      - $ref: "#/components/parameters/IdempotencyKey"
        in: header
      responses:
        "202":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/RehearsalView"
          description: Accepted
        default:
          $ref: "#/components/responses/Problem"
      security:
      - token:
        - planner
      summary: Cancel one.
      tags:
      - Rehearsals
  /api/v1/rehearsals/{id}/events:
    get:
      description: |-
        Follow one by server-sent events. Each event holds the whole job: "progress" whenever it changes, and last "end", once it is neither queued nor running. If the stream closes without that, ask again.

        Needs the role `viewer`.
      operationId: rehearsalEvents
      parameters:
      - in: path
        name: id
        required: true
        schema:
          type: string
          format: uuid
      responses:
        "200":
          content:
            text/event-stream:
              schema:
                type: string
                format: binary
          description: The events
        default:
          $ref: "#/components/responses/Problem"
      security:
      - token:
        - viewer
      summary: Follow one by server-sent events.
      tags:
      - Rehearsals
  /api/v1/rehearsals/{id}/steps:
    get:
      description: Needs the role `viewer`.
      operationId: rehearsalSteps
      parameters:
      - in: path
        name: id
        required: true
        schema:
          type: string
          format: uuid
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/RehearsalSteps"
          description: OK
        default:
          $ref: "#/components/responses/Problem"
      security:
      - token:
        - viewer
      summary: "Get each step's messages, and its time on each topology."
      tags:
      - Rehearsals
  /api/v1/searches:
    get:
      description: Needs the role `viewer`.
      operationId: searchList
      parameters:
      - description: only those that have it
        in: query
        name: status
        required: false
        schema:
          $ref: "#/components/schemas/JobStatus"
      - description: the `nextCursor` of the page before
        in: query
        name: cursor
        required: false
        schema:
          type:
          - string
          - "null"
      - description: "the most items on a page, up to 500"
        in: query
        name: limit
        required: false
        schema:
          type: integer
          format: int32
          default: 50
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PageSearchView"
          description: OK
        default:
          $ref: "#/components/responses/Problem"
      security:
      - token:
        - viewer
      summary: "List them, newest first."
      tags:
      - Searches
    post:
      description: |-
        Start a search. Get it with `wait` to follow it to its end. A request that no design can meet is refused at once.

        Needs the role `planner`.
      operationId: searchSubmit
      parameters:
      - $ref: "#/components/parameters/IdempotencyKey"
        in: header
      requestBody:
        content:
          application/json:
            example:
              clusterId: 00000000-0000-4000-8000-000000000001
              placement: optimize
              timeLimitSeconds: 5
              trafficMatrixId: 2238463f-7b3d-3919-8660-1d1058986081
            schema:
              $ref: "#/components/schemas/SearchRequest"
        required: true
      responses:
        "202":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/SearchView"
          description: Accepted
        default:
          $ref: "#/components/responses/Problem"
      security:
      - token:
        - planner
      summary: Start a search.
      tags:
      - Searches
  /api/v1/searches/{id}:
    delete:
      description: |-
        Delete one. The answer is 409 while something depends on it or it is still at work.

        Needs the role `planner`.
      operationId: searchDelete
      parameters:
      - in: path
        name: id
        required: true
        schema:
          type: string
          format: uuid
      responses:
        "204":
          description: No Content
        default:
          $ref: "#/components/responses/Problem"
      security:
      - token:
        - planner
      summary: Delete one.
      tags:
      - Searches
    get:
      description: Needs the role `viewer`.
      operationId: searchGet
      parameters:
      - example: 00000000-0000-4000-8000-000000000007
        in: path
        name: id
        required: true
        schema:
          type: string
          format: uuid
      - description: "answer as soon as it has ended, or after this many seconds (at\
          \ most 3600)"
        in: query
        name: wait
        required: false
        schema:
          type: number
          format: double
          default: 0.0
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/SearchView"
          description: OK
        default:
          $ref: "#/components/responses/Problem"
      security:
      - token:
        - viewer
      summary: "Get one, or wait for its end."
      tags:
      - Searches
  /api/v1/searches/{id}/cancel:
    post:
      description: |-
        Cancel one. If it is running it stops shortly, so wait for its end. One that has ended stays as it is.

        Needs the role `planner`.
      operationId: searchCancel
      parameters:
      - example: 00000000-0000-4000-8000-000000000007
        in: path
        name: id
        required: true
        schema:
          type: string
          format: uuid
      - $ref: "#/components/parameters/IdempotencyKey"
        in: header
      responses:
        "202":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/SearchView"
          description: Accepted
        default:
          $ref: "#/components/responses/Problem"
      security:
      - token:
        - planner
      summary: Cancel one.
      tags:
      - Searches
  /api/v1/searches/{id}/events:
    get:
      description: |-
        Follow one by server-sent events. Each event holds the whole job: "progress" whenever it changes, and last "end", once it is neither queued nor running. If the stream closes without that, ask again.

        Needs the role `viewer`.
      operationId: searchEvents
      parameters:
      - example: 00000000-0000-4000-8000-000000000007
        in: path
        name: id
        required: true
        schema:
          type: string
          format: uuid
      responses:
        "200":
          content:
            text/event-stream:
              schema:
                type: string
                format: binary
          description: The events
        default:
          $ref: "#/components/responses/Problem"
      security:
      - token:
        - viewer
      summary: Follow one by server-sent events.
      tags:
      - Searches
  /api/v1/searches/{id}/trade-off:
    get:
      description: |-
        Weigh links changed against time gained. Lists the searches with this one's start and request, but for their name, maxLinkChanges, expectedRuns, budget and seed. Repeat a search under other caps to add points.

        Needs the role `viewer`.
      operationId: relatedSearchTradeOff
      parameters:
      - example: 00000000-0000-4000-8000-000000000067
        in: path
        name: id
        required: true
        schema:
          type: string
          format: uuid
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/TradeOff"
          description: OK
        default:
          $ref: "#/components/responses/Problem"
      security:
      - token:
        - viewer
      summary: Weigh links changed against time gained.
      tags:
      - Searches
  /api/v1/tokens:
    get:
      description: Needs the role `operator`.
      operationId: tokenList
      parameters:
      - description: the `nextCursor` of the page before
        in: query
        name: cursor
        required: false
        schema:
          type:
          - string
          - "null"
      - description: "the most items on a page, up to 500"
        in: query
        name: limit
        required: false
        schema:
          type: integer
          format: int32
          default: 50
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PageTokenView"
          description: OK
        default:
          $ref: "#/components/responses/Problem"
      security:
      - token:
        - operator
      summary: "List them, newest first."
      tags:
      - Access
    post:
      description: |-
        Create a token. Its secret is in this answer alone: a repeat gets 409, even with the same Idempotency-Key.

        Needs the role `operator`.
      operationId: tokenCreate
      parameters:
      - $ref: "#/components/parameters/IdempotencyKey"
        in: header
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/TokenRequest"
        required: true
      responses:
        "201":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/TokenView"
          description: Created
        default:
          $ref: "#/components/responses/Problem"
      security:
      - token:
        - operator
      summary: Create a token.
      tags:
      - Access
  /api/v1/tokens/{id}:
    delete:
      description: |-
        Revoke one. No replica accepts it from then on.

        Needs the role `operator`.
      operationId: tokenDelete
      parameters:
      - in: path
        name: id
        required: true
        schema:
          type: string
          format: uuid
      responses:
        "204":
          description: No Content
        default:
          $ref: "#/components/responses/Problem"
      security:
      - token:
        - operator
      summary: Revoke one.
      tags:
      - Access
    get:
      description: Needs the role `operator`.
      operationId: tokenGet
      parameters:
      - in: path
        name: id
        required: true
        schema:
          type: string
          format: uuid
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/TokenView"
          description: OK
        default:
          $ref: "#/components/responses/Problem"
      security:
      - token:
        - operator
      summary: Get one.
      tags:
      - Access
  /api/v1/topologies:
    get:
      description: Needs the role `viewer`.
      operationId: topologyList
      parameters:
      - description: the `nextCursor` of the page before
        in: query
        name: cursor
        required: false
        schema:
          type:
          - string
          - "null"
      - description: "the most items on a page, up to 500"
        in: query
        name: limit
        required: false
        schema:
          type: integer
          format: int32
          default: 50
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PageTopologyView"
          description: OK
        default:
          $ref: "#/components/responses/Problem"
      security:
      - token:
        - viewer
      summary: "List them, newest first."
      tags:
      - Topologies
    post:
      description: |-
        Store a given design. It must be connected, and routable within the cluster's lanes.

        Needs the role `planner`.
      operationId: topologyCreate
      parameters:
      - $ref: "#/components/parameters/IdempotencyKey"
        in: header
      requestBody:
        content:
          application/json:
            example:
              clusterId: 00000000-0000-4000-8000-000000000001
              links:
              - a:
                  port: 5
                  switch: s0
                b:
                  port: 5
                  switch: s1
              - a:
                  port: 6
                  switch: s0
                b:
                  port: 5
                  switch: s2
              - a:
                  port: 7
                  switch: s0
                b:
                  port: 5
                  switch: s3
              - a:
                  port: 8
                  switch: s0
                b:
                  port: 5
                  switch: s4
              - a:
                  port: 6
                  switch: s1
                b:
                  port: 5
                  switch: s5
              - a:
                  port: 7
                  switch: s1
                b:
                  port: 5
                  switch: s6
              - a:
                  port: 8
                  switch: s1
                b:
                  port: 5
                  switch: s7
              - a:
                  port: 6
                  switch: s2
                b:
                  port: 5
                  switch: s8
              - a:
                  port: 7
                  switch: s2
                b:
                  port: 5
                  switch: s9
              - a:
                  port: 8
                  switch: s2
                b:
                  port: 5
                  switch: s10
              - a:
                  port: 6
                  switch: s3
                b:
                  port: 5
                  switch: s11
              - a:
                  port: 7
                  switch: s3
                b:
                  port: 5
                  switch: s12
              - a:
                  port: 8
                  switch: s3
                b:
                  port: 5
                  switch: s13
              - a:
                  port: 6
                  switch: s4
                b:
                  port: 5
                  switch: s14
              - a:
                  port: 7
                  switch: s4
                b:
                  port: 5
                  switch: s15
              name: a tree
            schema:
              $ref: "#/components/schemas/TopologyRequest"
        required: true
      responses:
        "201":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/TopologyView"
          description: Created
        default:
          $ref: "#/components/responses/Problem"
      security:
      - token:
        - planner
      summary: Store a given design.
      tags:
      - Topologies
  /api/v1/topologies/imports:
    post:
      description: |-
        Import a topology. Send a row for each cable with its two switches, by name or number, or a cabling CSV.

        Needs the role `planner`.
      operationId: importTopology
      parameters:
      - description: "the cluster, at its newest revision"
        example: 00000000-0000-4000-8000-000000000001
        in: query
        name: clusterId
        required: true
        schema:
          type: string
          format: uuid
      - description: the kind of file
        in: query
        name: format
        required: false
        schema:
          $ref: "#/components/schemas/TopologyFormat"
          default: edge-list
      - description: by default the cluster's
        in: query
        name: routing
        required: false
        schema:
          $ref: "#/components/schemas/RoutingEngine"
      - description: a label of your choice
        in: query
        name: name
        required: false
        schema:
          type:
          - string
          - "null"
      - $ref: "#/components/parameters/IdempotencyKey"
        in: header
      requestBody:
        content:
          application/octet-stream:
            schema:
              type: string
              format: binary
          text/plain:
            example: |
              0 1
              0 2
              0 3
              0 4
              1 5
              1 6
              1 7
              2 8
              2 9
              2 10
              3 11
              3 12
              3 13
              4 14
              4 15
            schema:
              type: string
        description: "The file, plain or compressed with gzip, bzip2, xz or zstd.\
          \ It may also be sent as the part `file` of a multipart form."
        required: true
      responses:
        "201":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Imported"
          description: Created
        default:
          $ref: "#/components/responses/Problem"
      security:
      - token:
        - planner
      summary: Import a topology.
      tags:
      - Imports
  /api/v1/topologies/{id}:
    delete:
      description: |-
        Delete one. The answer is 409 while something depends on it or it is still at work.

        Needs the role `planner`.
      operationId: topologyDelete
      parameters:
      - in: path
        name: id
        required: true
        schema:
          type: string
          format: uuid
      responses:
        "204":
          description: No Content
        default:
          $ref: "#/components/responses/Problem"
      security:
      - token:
        - planner
      summary: Delete one.
      tags:
      - Topologies
    get:
      description: Needs the role `viewer`.
      operationId: topologyGet
      parameters:
      - example: 76e70648-8f7d-32c8-9ad7-7284f4746858
        in: path
        name: id
        required: true
        schema:
          type: string
          format: uuid
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/TopologyView"
          description: OK
        default:
          $ref: "#/components/responses/Problem"
      security:
      - token:
        - viewer
      summary: Get one.
      tags:
      - Topologies
  /api/v1/topologies/{id}/drawing:
    get:
      description: Needs the role `viewer`.
      operationId: pictureDrawing
      parameters:
      - example: 76e70648-8f7d-32c8-9ad7-7284f4746858
        in: path
        name: id
        required: true
        schema:
          type: string
          format: uuid
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/DrawingView"
          description: OK
        default:
          $ref: "#/components/responses/Problem"
      security:
      - token:
        - viewer
      summary: Get a place for each of a topology's switches.
      tags:
      - Pictures
  /api/v1/topologies/{id}/exports/{format}:
    get:
      description: Needs the role `viewer`.
      operationId: exportDownload
      parameters:
      - example: 76e70648-8f7d-32c8-9ad7-7284f4746858
        in: path
        name: id
        required: true
        schema:
          type: string
          format: uuid
      - example: svg
        in: path
        name: format
        required: true
        schema:
          $ref: "#/components/schemas/ExportFormat"
      - description: "for rankfile, slurm-hosts and svg: the job's traffic; by default\
          \ that of the search that made the topology"
        in: query
        name: trafficMatrixId
        required: false
        schema:
          type:
          - string
          - "null"
          format: uuid
      - description: "for rankfile: the cores that each rank is bound to"
        in: query
        name: coresPerRank
        required: false
        schema:
          type: integer
          format: int32
          default: 1
      - description: "for opensm-options: where the tables and the QoS policy will\
          \ lie"
        in: query
        name: directory
        required: false
        schema:
          type: string
          default: /etc/opensm
      responses:
        "200":
          content:
            '*/*':
              schema:
                type: string
                format: binary
          description: The file
        default:
          $ref: "#/components/responses/Problem"
      security:
      - token:
        - viewer
      summary: Download a topology in one format.
      tags:
      - Exports
  /api/v1/topologies/{id}/flows:
    get:
      description: Needs the role `viewer`.
      operationId: pictureFlows
      parameters:
      - example: 00000000-0000-4000-8000-000000000066
        in: path
        name: id
        required: true
        schema:
          type: string
          format: uuid
      - description: the switch that sends
        example: s0
        in: query
        name: switch
        required: true
        schema:
          type: string
      - description: the port by which it sends
        example: 5
        in: query
        name: port
        required: true
        schema:
          type: integer
          format: int32
      - description: by default the traffic of the search that made the topology
        example: 2238463f-7b3d-3919-8660-1d1058986081
        in: query
        name: trafficMatrixId
        required: false
        schema:
          type:
          - string
          - "null"
          format: uuid
      - description: "the most flows, up to 500"
        in: query
        name: limit
        required: false
        schema:
          type: integer
          format: int32
          default: 20
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/BusyLinkView"
          description: OK
        default:
          $ref: "#/components/responses/Problem"
      security:
      - token:
        - viewer
      summary: Get the heaviest flows over one direction of a cable.
      tags:
      - Pictures
  /api/v1/topologies/{id}/lanes:
    get:
      description: |-
        Get the virtual lane of the tuned route from each switch to each server's adapter. Lanes count from 0.

        Needs the role `viewer`.
      operationId: topologyLanes
      parameters:
      - example: 2df082cb-4bdd-3390-8c89-06433e164d9e
        in: path
        name: id
        required: true
        schema:
          type: string
          format: uuid
      responses:
        "200":
          content:
            application/json:
              schema:
                type: object
                additionalProperties:
                  type: object
                  additionalProperties:
                    type: integer
                    format: int32
          description: OK
        default:
          $ref: "#/components/responses/Problem"
      security:
      - token:
        - viewer
      summary: Get the virtual lane of the tuned route from each switch to each server's
        adapter.
      tags:
      - Topologies
  /api/v1/topologies/{id}/loads:
    get:
      description: |-
        Get the load on every cable between switches. The first is the fabric's bottleneck.

        Needs the role `viewer`.
      operationId: pictureLoads
      parameters:
      - example: 76e70648-8f7d-32c8-9ad7-7284f4746858
        in: path
        name: id
        required: true
        schema:
          type: string
          format: uuid
      - description: by default the traffic of the search that made the topology
        in: query
        name: trafficMatrixId
        required: false
        schema:
          type:
          - string
          - "null"
          format: uuid
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/LinkLoads"
          description: OK
        default:
          $ref: "#/components/responses/Problem"
      security:
      - token:
        - viewer
      summary: Get the load on every cable between switches.
      tags:
      - Pictures
  /api/v1/topologies/{id}/routes:
    get:
      description: |-
        Get each switch's output ports for each server's adapter. Only ecmp lists more than one port.

        Needs the role `viewer`.
      operationId: topologyRoutes
      parameters:
      - example: 76e70648-8f7d-32c8-9ad7-7284f4746858
        in: path
        name: id
        required: true
        schema:
          type: string
          format: uuid
      responses:
        "200":
          content:
            application/json:
              schema:
                type: object
                additionalProperties:
                  type: object
                  additionalProperties:
                    type: array
                    items:
                      type: integer
                      format: int32
          description: OK
        default:
          $ref: "#/components/responses/Problem"
      security:
      - token:
        - viewer
      summary: Get each switch's output ports for each server's adapter.
      tags:
      - Topologies
  /api/v1/topologies/{id}/table-dumps:
    post:
      description: |-
        Import the routes that a fabric really has. Send `opensm-lfts.dump`. It becomes a new topology with this one's cables, which takes this one's place as the current topology.

        Needs the role `planner`.
      operationId: importTableDump
      parameters:
      - example: 76e70648-8f7d-32c8-9ad7-7284f4746858
        in: path
        name: id
        required: true
        schema:
          type: string
          format: uuid
      - description: a label of your choice
        in: query
        name: name
        required: false
        schema:
          type:
          - string
          - "null"
      - $ref: "#/components/parameters/IdempotencyKey"
        in: header
      requestBody:
        content:
          application/octet-stream:
            schema:
              type: string
              format: binary
          text/plain:
            schema:
              type: string
        description: "The file, plain or compressed with gzip, bzip2, xz or zstd.\
          \ It may also be sent as the part `file` of a multipart form."
        required: true
      responses:
        "201":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Imported"
          description: Created
        default:
          $ref: "#/components/responses/Problem"
      security:
      - token:
        - planner
      summary: Import the routes that a fabric really has.
      tags:
      - Imports
  /api/v1/traffic-matrices:
    get:
      description: Needs the role `viewer`.
      operationId: trafficMatrixList
      parameters:
      - description: the `nextCursor` of the page before
        in: query
        name: cursor
        required: false
        schema:
          type:
          - string
          - "null"
      - description: "the most items on a page, up to 500"
        in: query
        name: limit
        required: false
        schema:
          type: integer
          format: int32
          default: 50
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PageTrafficMatrixView"
          description: OK
        default:
          $ref: "#/components/responses/Problem"
      security:
      - token:
        - viewer
      summary: "List them, newest first."
      tags:
      - Traffic matrices
    post:
      description: |-
        Upload a traffic matrix. Send a square CSV with a row for each sender, a CSV of pairs under the header `source,target,bytes`, or an archive of Open MPI's monitoring files.

        Needs the role `planner`.
      operationId: trafficMatrixUpload
      parameters:
      - description: a label of your choice
        in: query
        name: name
        required: false
        schema:
          type:
          - string
          - "null"
      - description: needed only if no number in the file shows it
        in: query
        name: decimalMark
        required: false
        schema:
          $ref: "#/components/schemas/DecimalMark"
      - description: "for a series with one flattened matrix a row: a row's number\
          \ from 1, `mean` or `peak`"
        in: query
        name: snapshot
        required: false
        schema:
          type:
          - string
          - "null"
      - $ref: "#/components/parameters/IdempotencyKey"
        in: header
      requestBody:
        content:
          application/octet-stream:
            schema:
              type: string
              format: binary
          text/plain:
            example: |
              source,target,bytes
              0,5,4000000
              5,9,2500000
              9,0,1000000
            schema:
              type: string
        description: "The file, plain or compressed with gzip, bzip2, xz or zstd.\
          \ It may also be sent as the part `file` of a multipart form."
        required: true
      responses:
        "201":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/TrafficMatrixView"
          description: Created
        default:
          $ref: "#/components/responses/Problem"
      security:
      - token:
        - planner
      summary: Upload a traffic matrix.
      tags:
      - Traffic matrices
  /api/v1/traffic-matrices/{id}:
    delete:
      description: |-
        Delete one. The answer is 409 while something depends on it or it is still at work.

        Needs the role `planner`.
      operationId: trafficMatrixDelete
      parameters:
      - in: path
        name: id
        required: true
        schema:
          type: string
          format: uuid
      responses:
        "204":
          description: No Content
        default:
          $ref: "#/components/responses/Problem"
      security:
      - token:
        - planner
      summary: Delete one.
      tags:
      - Traffic matrices
    get:
      description: Needs the role `viewer`.
      operationId: trafficMatrixGet
      parameters:
      - example: 2238463f-7b3d-3919-8660-1d1058986081
        in: path
        name: id
        required: true
        schema:
          type: string
          format: uuid
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/TrafficMatrixView"
          description: OK
        default:
          $ref: "#/components/responses/Problem"
      security:
      - token:
        - viewer
      summary: Get one.
      tags:
      - Traffic matrices
  /api/v1/traffic-matrices/{id}/content:
    get:
      description: Needs the role `viewer`.
      operationId: trafficMatrixContent
      parameters:
      - example: 2238463f-7b3d-3919-8660-1d1058986081
        in: path
        name: id
        required: true
        schema:
          type: string
          format: uuid
      - description: "spell the endpoints by their names, if they have any, and not\
          \ by their numbers from 0"
        in: query
        name: names
        required: false
        schema:
          type: boolean
          default: false
      responses:
        "200":
          content:
            text/csv:
              schema:
                type: string
                format: binary
          description: The pairs
        default:
          $ref: "#/components/responses/Problem"
      security:
      - token:
        - viewer
      summary: "Download its flows, as the CSV `source,target,bytes`."
      tags:
      - Traffic matrices
  /api/v1/traffic-matrices/{id}/heat-map:
    get:
      description: Needs the role `viewer`.
      operationId: pictureHeatMap
      parameters:
      - example: 2238463f-7b3d-3919-8660-1d1058986081
        in: path
        name: id
        required: true
        schema:
          type: string
          format: uuid
      - description: order the rows by the switch and server on which this topology
          places them
        example: 9355bb4b-9fe6-3f8b-828a-e2ec388c9805
        in: query
        name: topologyId
        required: false
        schema:
          type:
          - string
          - "null"
          format: uuid
      - description: "the most along each axis, up to 256"
        example: 16
        in: query
        name: bins
        required: false
        schema:
          type: integer
          format: int32
          default: 64
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/HeatMapView"
          description: OK
        default:
          $ref: "#/components/responses/Problem"
      security:
      - token:
        - viewer
      summary: Get a matrix with neighbouring rows added up.
      tags:
      - Pictures
components:
  parameters:
    IdempotencyKey:
      description: A repeat with the same key gets the first answer again and creates
        nothing.
      in: header
      name: Idempotency-Key
      schema:
        type: string
  responses:
    Problem:
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
      description: "400 unreadable, 401 no valid token, 403 role too low, 404 unknown\
        \ id, 409 conflict, 413 over a limit, 422 readable but impossible, 429 queue\
        \ full"
  schemas:
    Acknowledgement:
      type: object
      description: An operator has seen that a rewiring stopped part-way.
      properties:
        at:
          type: string
          format: date-time
          description: when
        by:
          type: string
          description: the caller's name
      required:
      - at
      - by
    AdapterLayout:
      type: object
      description: A cable from a server to a switch.
      properties:
        gbps:
          type: number
          format: double
          description: by default the cluster's `serverGbps`
        guid:
          type: string
          description: its port GUID in hexadecimal
        name:
          type: string
          description: "by default the server's, followed by `/1`, `/2` and so on\
            \ if it has several"
        port:
          type: integer
          format: int32
          description: the port of that switch
        switch:
          type: string
      required:
      - port
      - switch
    Algorithm:
      type: string
      enum:
      - memetic
      - paper
    AllocationStatus:
      type: string
      enum:
      - waiting
      - active
      - expired
      - released
    Application:
      type: object
      description: The transfers that one program asks for between its machine and
        a GPU.
      properties:
        bytesPerSecond:
          type: number
          format: double
          description: both directions together
        name:
          type: string
          description: a label of your choice
        transferBytes:
          type: number
          format: double
          description: the mean size of one transfer
      required:
      - bytesPerSecond
      - transferBytes
    ApplyRequest:
      type: object
      description: The terms on which a plan is carried out.
      properties:
        notAfter:
          type: string
          format: date-time
          description: "from then on it does not start, and recovery waits for an\
            \ operator; by default in an hour and twice the estimate"
        traffic:
          $ref: "#/components/schemas/Traffic"
          description: "live if jobs are running, and drained if none are"
      required:
      - traffic
    Approval:
      type: object
      description: "Who set a plan going, and on what terms."
      properties:
        at:
          type: string
          format: date-time
          description: when
        by:
          type: string
          description: the caller's name
        notAfter:
          type: string
          format: date-time
          description: "from then on it does not start, and recovery waits for an\
            \ operator"
        traffic:
          $ref: "#/components/schemas/Traffic"
          description: what the caller said runs on the fabric; absent for a checklist
      required:
      - at
      - by
      - notAfter
    AttachStep:
      type: object
      description: "One thing to do, on a machine or at the ExpEther manager. Lightloom\
        \ does none of them itself."
      properties:
        action:
          $ref: "#/components/schemas/AttachStepAction"
        body:
          type: object
          additionalProperties:
            type: string
          description: of that request
        environment:
          type: object
          additionalProperties:
            type: string
          description: for the machine's processes
        gpu:
          type: string
          description: absent for a step that concerns the whole machine
        machine:
          type: string
        request:
          type: string
          description: for the ExpEther manager; a part in angle brackets is an id
            that was not given
      required:
      - action
      - machine
    AttachStepAction:
      type: string
      enum:
      - stop-processes
      - detach
      - attach
      - rescan-pci
      - set-environment
    Attached:
      type: object
      description: "A GPU, and the method by which a machine reaches it."
      properties:
        gpu:
          type: string
        method:
          $ref: "#/components/schemas/Method"
      required:
      - gpu
      - method
    BaselineOutcome:
      type: object
      description: "A usual design, for comparison."
      properties:
        extraSwitches:
          type: integer
          format: int32
          description: the switches that it needs and the cluster lacks
        fabricSeconds:
          type: number
          format: double
          description: the slowest direction of any switch-to-switch cable
        limitedByServers:
          type: boolean
          description: "whether server cables set the time, so that no cabling between\
            \ switches can shorten it"
        name:
          $ref: "#/components/schemas/BaselineShape"
          description: its shape
        seconds:
          type: number
          format: double
          description: the larger of the next two
        serverSeconds:
          type: number
          format: double
          description: the slowest direction of any server cable
        topologyId:
          type: string
          format: uuid
          description: where it is stored
        unmet:
          type: string
          description: the constraint of the request that it breaks; absent if it
            could have been the result
      required:
      - extraSwitches
      - name
      - topologyId
    BaselineShape:
      type: string
      enum:
      - start
      - start-refitted
      - torus-2d
      - torus-3d
      - fat-tree
      - ring-with-shortcuts
      - random-regular
      - demand-greedy
    BusyLinkView:
      type: object
      description: One direction of a cable.
      properties:
        bytes:
          type: number
          format: double
          description: all that crosses it
        flows:
          type: array
          description: the heaviest of its flows
          items:
            $ref: "#/components/schemas/FlowView"
        from:
          $ref: "#/components/schemas/NamedPort"
          description: the port that sends
        seconds:
          type: number
          format: double
          description: how long that takes
        to:
          $ref: "#/components/schemas/NamedPort"
          description: the port that receives
      required:
      - bytes
      - flows
      - from
      - seconds
      - to
    CallerView:
      type: object
      description: Who a token stands for.
      properties:
        name:
          type: string
          description: as it is recorded with what the caller does
        role:
          $ref: "#/components/schemas/Role"
          description: "viewer reads; planner also stores, searches and leases; operator\
            \ also rewires and manages tokens"
      required:
      - name
      - role
    Circuit:
      type: object
      description: "A duplex link through an optical switch. The lower port is always\
        \ `a`, so equal circuits are equal."
      properties:
        a:
          type: integer
          format: int32
        b:
          type: integer
          format: int32
        opticalSwitch:
          type: string
      required:
      - a
      - b
      - opticalSwitch
    ClusterDescription:
      type: object
      description: "A cluster's hardware: either the short form, which is `switches`,\
        \ `serversPerSwitch`, `uplinksPerSwitch` and `linkGbps`, or a `layout`."
      properties:
        lanes:
          type: integer
          format: int32
          description: the virtual lanes that routes may use; by default 8
        layout:
          $ref: "#/components/schemas/Layout"
          description: "named switches and servers, in place of the three counts"
        linkGbps:
          type: number
          format: double
          description: the speed of switch-to-switch cables
        links:
          type: integer
          format: int32
          description: "the most switch-to-switch cables, fixed ones included; by\
            \ default all that the ports allow"
        name:
          type: string
          description: a label of your choice
        opticalSwitch:
          type: string
          description: the configured optical switch that the uplinks go to
        outOfService:
          type:
          - array
          - "null"
          description: ports that no design may use
          items:
            $ref: "#/components/schemas/NamedPort"
        routing:
          $ref: "#/components/schemas/RoutingEngine"
          description: the engine that the site runs; by default lash
        serverGbps:
          type: number
          format: double
          description: the speed of server cables; by default `linkGbps`
        serversPerSwitch:
          type: integer
          format: int32
          description: "the servers h0, h1, ... sit on each switch's lowest ports"
        switches:
          type: integer
          format: int32
          description: "how many equal switches, named s0, s1, ..."
        uplinksPerSwitch:
          type: integer
          format: int32
          description: "the ports after those, whose cables can be moved"
    ClusterSize:
      type: object
      description: What a cluster has in service.
      properties:
        adapters:
          type: integer
          format: int32
          description: "server cables, and those of adapters that belong to no server"
        fixedLinks:
          type: integer
          format: int32
          description: switch-to-switch cables that cannot
        links:
          type: integer
          format: int32
          description: the most switch-to-switch cables that a topology may have
        servers:
          type: integer
          format: int32
          description: machines that run ranks
        switches:
          type: integer
          format: int32
          description: packet switches
        uplinks:
          type: integer
          format: int32
          description: ports whose cables can be moved
      required:
      - adapters
      - fixedLinks
      - links
      - servers
      - switches
      - uplinks
    ClusterView:
      type: object
      description: A cluster at its newest revision.
      properties:
        createdAt:
          type: string
          format: date-time
          description: when it was stored
        currentTopologyId:
          type: string
          format: uuid
          description: the topology that was last applied or imported
        id:
          type: string
          format: uuid
          description: assigned by the service
        lanes:
          type: integer
          format: int32
          description: the virtual lanes that routes may use; by default 8
        layout:
          $ref: "#/components/schemas/Layout"
          description: "named switches and servers, in place of the three counts"
        linkGbps:
          type: number
          format: double
          description: the speed of switch-to-switch cables
        links:
          type: integer
          format: int32
          description: "the most switch-to-switch cables, fixed ones included; by\
            \ default all that the ports allow"
        name:
          type: string
          description: a label of your choice
        opticalSwitch:
          type: string
          description: the configured optical switch that the uplinks go to
        outOfService:
          type:
          - array
          - "null"
          description: ports that no design may use
          items:
            $ref: "#/components/schemas/NamedPort"
        revision:
          type: integer
          format: int32
          description: "1 at first, and one more with each change"
        routing:
          $ref: "#/components/schemas/RoutingEngine"
          description: the engine that the site runs; by default lash
        serverGbps:
          type: number
          format: double
          description: the speed of server cables; by default `linkGbps`
        serversPerSwitch:
          type: integer
          format: int32
          description: "the servers h0, h1, ... sit on each switch's lowest ports"
        size:
          $ref: "#/components/schemas/ClusterSize"
          description: what it has in service
        switches:
          type: integer
          format: int32
          description: "how many equal switches, named s0, s1, ..."
        uplinksPerSwitch:
          type: integer
          format: int32
          description: "the ports after those, whose cables can be moved"
      required:
      - revision
      - size
    CommandView:
      type: object
      description: A command for an optical switch.
      properties:
        opticalSwitch:
          type: string
          description: its configured name
        text:
          type: string
          description: in its dialect
      required:
      - opticalSwitch
      - text
    Curve:
      type: object
      description: A transfer of s bytes takes `latencySeconds + s / bytesPerSecond`.
      properties:
        bytesPerSecond:
          type: number
          format: double
        latencySeconds:
          type: number
          format: double
      required:
      - bytesPerSecond
      - latencySeconds
    CurveData:
      type: object
      description: "What is known of one method's speed: two figures, or points to\
        \ fit them to. A default is assumed for what is left out."
      properties:
        bytesPerSecond:
          type: number
          format: double
          description: the throughput that large transfers approach
        latencySeconds:
          type: number
          format: double
          description: the fixed cost of a transfer
        points:
          type:
          - array
          - "null"
          description: "measurements, in place of the two figures"
          items:
            $ref: "#/components/schemas/CurvePoint"
    CurvePoint:
      type: object
      description: The throughput that was measured with transfers of one size.
      properties:
        bytesPerSecond:
          type: number
          format: double
        transferBytes:
          type: number
          format: double
      required:
      - bytesPerSecond
      - transferBytes
    Curves:
      type: object
      description: The speed of both methods.
      properties:
        assumptions:
          type: array
          description: "one sentence for each method whose curve rests on a default,\
            \ not on a measurement"
          items:
            type: string
        pcieOverEthernet:
          $ref: "#/components/schemas/Curve"
        rcuda:
          $ref: "#/components/schemas/Curve"
      required:
      - assumptions
      - pcieOverEthernet
      - rcuda
    DecimalMark:
      type: string
      enum:
      - point
      - comma
    DemoState:
      type: object
      description: The demo on the replica that answers.
      properties:
        report:
          type: array
          description: "what it has found so far, or why it stopped; empty if it has\
            \ not run since the service started"
          items:
            type: string
        running:
          type: boolean
          description: whether it is at work
      required:
      - report
      - running
    Dialect:
      type: string
      enum:
      - polatis-tl1
      - calient-tl1
      - rome
      - sonic
    DifferenceView:
      type: object
      description: How the cabling departs from what was expected.
      properties:
        dark:
          type: array
          description: links that are patched and carry no light
          items:
            $ref: "#/components/schemas/NamedLink"
        loosePatches:
          type: array
          description: single directions on the cluster's optical ports that make
            no link; port 0 is one that is not configured
          items:
            $ref: "#/components/schemas/Patch"
        missing:
          type: array
          description: links that should be there
          items:
            $ref: "#/components/schemas/NamedLink"
        unexpected:
          type: array
          description: links that should not
          items:
            $ref: "#/components/schemas/NamedLink"
      required:
      - dark
      - loosePatches
      - missing
      - unexpected
    DrawingShape:
      type: string
      enum:
      - ring
      - tiers
    DrawingView:
      type: object
      description: How to draw a topology.
      properties:
        searchId:
          type: string
          format: uuid
          description: "the search that made it, whose traffic its loads show by default"
        shape:
          $ref: "#/components/schemas/DrawingShape"
          description: "tiers for a tree of leaves and spines, and a ring for anything\
            \ else"
        switches:
          type: array
          description: in the cluster's order
          items:
            $ref: "#/components/schemas/DrawnSwitch"
    DrawnSwitch:
      type: object
      description: A switch's place.
      properties:
        labelDegrees:
          type: number
          format: double
          description: "the direction in which there is room for its name, clockwise\
            \ from the right"
        name:
          type: string
          description: the switch's name
        x:
          type: number
          format: double
          description: pixels to the right of the picture's centre
        "y":
          type: number
          format: double
          description: pixels below it
      required:
      - labelDegrees
      - name
      - x
      - "y"
    Evaluation:
      type: object
      description: The modelled time of a matrix on a topology.
      properties:
        explanation:
          $ref: "#/components/schemas/ExplanationView"
          description: present if it was asked for
        fabricSeconds:
          type: number
          format: double
          description: the slowest direction of any switch-to-switch cable
        fitsLanes:
          type: boolean
          description: "false if OpenSM would run out of lanes and route otherwise,\
            \ as it can for a baseline or an import; absent if counting them is past\
            \ a limit on time or memory"
        limitedByServers:
          type: boolean
          description: "whether server cables set the time, so that no cabling between\
            \ switches can shorten it"
        routing:
          $ref: "#/components/schemas/RoutingEngine"
          description: the engine that it was routed with
        seconds:
          type: number
          format: double
          description: the larger of the next two
        serverSeconds:
          type: number
          format: double
          description: the slowest direction of any server cable
      required:
      - routing
    EvaluationRequest:
      type: object
      description: A matrix to price on a topology.
      properties:
        backgroundTrafficMatrixId:
          type: string
          format: uuid
          description: "other jobs' traffic, with row r on the r-th server"
        explain:
          type: boolean
          description: "whether to say why it takes so long, which is slower on a\
            \ large fabric"
        routing:
          $ref: "#/components/schemas/RoutingEngine"
          description: "by default the topology's. Tuned tables that the topology\
            \ lacks are fitted briefly, on one lane."
        topologyId:
          type: string
          format: uuid
          description: its placement says where the rows run
        trafficMatrixId:
          type: string
          format: uuid
          description: the job's traffic
      required:
      - topologyId
      - trafficMatrixId
    ExplanationView:
      type: object
      description: "Why a design takes as long as it does, under the worst matrix."
      properties:
        busiestLinks:
          type: array
          description: "the slowest directions of switch-to-switch cables, the slowest\
            \ first"
          items:
            $ref: "#/components/schemas/BusyLinkView"
        creditLoop:
          type: boolean
          description: whether the routes can deadlock; absent if that is not known
        diameter:
          type: integer
          format: int32
          description: the most cables on a shortest path between two switches
        lanes:
          type: integer
          format: int32
          description: "the virtual lanes that the routes need; absent if the routing\
            \ uses none, or counting them took too long"
        meanHops:
          type: number
          format: double
          description: "switch-to-switch cables crossed, averaged over the bytes that\
            \ leave their server"
        worstFailure:
          $ref: "#/components/schemas/FailureView"
          description: the cable whose loss hurts most
      required:
      - busiestLinks
      - diameter
      - meanHops
    ExportFormat:
      type: string
      enum:
      - ibsim
      - guid2lid
      - opensm-options
      - opensm-tables
      - opensm-qos
      - rankfile
      - slurm-hosts
      - slurm-topology
      - simgrid
      - dot
      - cabling
      - svg
    FailureView:
      type: object
      description: "The loss of one cable, once the fabric has been routed anew."
      properties:
        cablesTried:
          type: integer
          format: int32
          description: "all of them in a small fabric, and the busiest in a large\
            \ one"
        link:
          $ref: "#/components/schemas/NamedLink"
          description: the cable
        slowdown:
          type: number
          format: double
          description: the time without the cable over the time with it; absent if
            the fabric is split
        splitsFabric:
          type: boolean
          description: whether some switches can then not reach each other
      required:
      - cablesTried
      - link
      - splitsFabric
    Fault:
      type: string
      enum:
      - refusal
      - silence
      - lost-reply
      - late
      - cut-before
      - cut-after
      - half-link
      - dark-link
    FaultRequest:
      type: object
      description: What a simulated switch is to do wrong. Only commands that change
        it are counted.
      properties:
        after:
          type: integer
          format: int32
          description: the commands that go well first; by default none
        fault:
          $ref: "#/components/schemas/Fault"
          description: what goes wrong
        times:
          type: integer
          format: int32
          description: "the commands in a row that go wrong; by default 1, and 0 for\
            \ none"
      required:
      - fault
    FittedCurve:
      type: object
      description: A curve from a tool's output.
      properties:
        curve:
          $ref: "#/components/schemas/CurveData"
          description: for a plan or a pool; it has no latency if the measurements
            cannot show one
        points:
          type: array
          description: "what was measured, both directions together"
          items:
            $ref: "#/components/schemas/CurvePoint"
        relativeError:
          type: number
          format: double
          description: the root mean square of the relative differences between the
            curve and the points
        tool:
          type: string
          description: bandwidthTest or nvbandwidth
        warnings:
          type: array
          items:
            type: string
      required:
      - curve
      - points
      - relativeError
      - tool
      - warnings
    FixedLinkLayout:
      type: object
      description: A cable that is part of every topology.
      properties:
        a:
          $ref: "#/components/schemas/NamedPort"
          description: one end
        b:
          $ref: "#/components/schemas/NamedPort"
          description: the other end
        gbps:
          type: number
          format: double
          description: by default the cluster's `linkGbps`
      required:
      - a
      - b
    FlowView:
      type: object
      description: What one server sends to another over a link.
      properties:
        bytes:
          type: number
          format: double
          description: the share of their traffic that takes this link
        source:
          type: string
          description: the server that sends
        target:
          type: string
          description: the server that receives
      required:
      - bytes
      - source
      - target
    GivenCurves:
      type: object
      description: "The measured speed of each method. For what is left out, a default\
        \ for 10GbE is assumed, and the result says so."
      properties:
        pcieOverEthernet:
          $ref: "#/components/schemas/CurveData"
        rcuda:
          $ref: "#/components/schemas/CurveData"
    Gpu:
      type: object
      description: A GPU that machines can reach over the network.
      properties:
        deviceId:
          type: string
          description: its card's id in the ExpEther manager
        host:
          type: string
          description: where its rCUDA server runs
        index:
          type: integer
          format: int32
          description: its number on that host
        maxMachines:
          type: integer
          format: int32
          description: the most machines that may share it
        memoryMib:
          type: integer
          format: int32
          description: "if it is left out, the GPU takes no machine that asks for\
            \ memory"
        method:
          $ref: "#/components/schemas/Method"
          description: the only method that it supports; both by default
        model:
          type: string
          description: as nvidia-smi names it
        name:
          type: string
          description: "unique among the GPUs; g0, g1, ... by position if it is left\
            \ out"
        port:
          type: integer
          format: int32
          description: of that server
    GpuAllocation:
      type: object
      description: An allocation as its machine sees it.
      properties:
        assumptions:
          type: array
          description: the default curves on which the served fraction rests
          items:
            type: string
        createdAt:
          type: string
          format: date-time
        detachSteps:
          type: array
          description: "how to detach, before releasing it"
          items:
            $ref: "#/components/schemas/AttachStep"
        drainingGpus:
          type: array
          description: those of its GPUs that it should leave
          items:
            type: string
        expiresAt:
          type: string
          format: date-time
        failedGpus:
          type: array
          description: those of its GPUs that have failed
          items:
            type: string
        gpus:
          type: array
          description: "all that it asked for while it is active or expired, and otherwise\
            \ none"
          items:
            type: string
        id:
          type: string
          format: uuid
        machine:
          type: string
        method:
          anyOf:
          - $ref: "#/components/schemas/Method"
          - type: "null"
        name:
          type: string
        owner:
          type: string
          description: "who asked for it, and alone may change it besides operators"
        reason:
          type: string
          description: "why it has these GPUs, or why it had to wait"
        servedFraction:
          type: number
          format: double
          description: the modelled share of its demand that it gets now
        status:
          $ref: "#/components/schemas/AllocationStatus"
        steps:
          type: array
          description: how to attach
          items:
            $ref: "#/components/schemas/AttachStep"
        terms:
          $ref: "#/components/schemas/Terms"
      required:
      - assumptions
      - createdAt
      - detachSteps
      - drainingGpus
      - failedGpus
      - gpus
      - id
      - machine
      - owner
      - reason
      - status
      - steps
      - terms
    GpuAllocationChange:
      type: object
      description: New terms. What is left out stays.
      properties:
        applications:
          type:
          - array
          - "null"
          items:
            $ref: "#/components/schemas/Application"
        detachedGpus:
          type:
          - array
          - "null"
          description: those that the machine has left and gives back
          items:
            type: string
        gpuCount:
          type: integer
          format: int32
          description: "to grow to, by the same method, all or nothing"
        memoryMib:
          type: integer
          format: int32
        priority:
          type: integer
          format: int32
    GpuAllocationRequest:
      type: object
      description: What a machine asks for.
      properties:
        applications:
          type:
          - array
          - "null"
          description: "what it transfers, spread evenly over its GPUs; without any\
            \ it counts as no load"
          items:
            $ref: "#/components/schemas/Application"
        gpuCount:
          type: integer
          format: int32
          description: it gets all or none; 1 by default
        groupId:
          type: string
          description: "the ExpEther group of its card, for the attach steps"
        leaseSeconds:
          type: integer
          format: int32
          description: the pool's by default
        machine:
          type: string
        mayWait:
          type: boolean
          description: false to be refused (409) if the request cannot be met now
        memoryMib:
          type: integer
          format: int32
          description: that it needs on each GPU
        method:
          $ref: "#/components/schemas/Method"
          description: the only one that it will take; by default the pool chooses
        models:
          type:
          - array
          - "null"
          description: the GPU models that it can use
          items:
            type: string
        name:
          type: string
        pcieCard:
          type: boolean
          description: false if it has no PCIe-over-Ethernet card
        pinnedGpu:
          type: string
          description: the only GPU that it may be given
        priority:
          type: integer
          format: int32
          description: higher goes first in the queue; 0 by default
      required:
      - machine
    GpuAssignment:
      type: object
      description: One machine's part of a plan.
      properties:
        gpu:
          type: string
        machine:
          type: string
        method:
          $ref: "#/components/schemas/Method"
        reason:
          type: string
        servedFraction:
          type: number
          format: double
          description: the share of its demand that it gets
        steps:
          type: array
          description: how to attach it; none if it is attached so already
          items:
            $ref: "#/components/schemas/AttachStep"
      required:
      - gpu
      - machine
      - method
      - reason
      - servedFraction
      - steps
    GpuBound:
      type: object
      description: What no plan can beat.
      properties:
        floorFraction:
          type: number
          format: double
          description: the served fraction that every machine was guaranteed
        gap:
          type: number
          format: double
          description: the share of that bound by which this plan falls short
        totalBytesPerSecond:
          type: number
          format: double
          description: no plan that keeps that floor serves more
        worstFraction:
          type: number
          format: double
          description: no plan serves its worst machine better
      required:
      - floorFraction
      - gap
      - totalBytesPerSecond
      - worstFraction
    GpuFigures:
      type: object
      description: How well an allocation serves its machines.
      properties:
        totalBytesPerSecond:
          type: number
          format: double
          description: served over all machines
        worstFraction:
          type: number
          format: double
          description: the smallest share of its demand that any machine gets
      required:
      - totalBytesPerSecond
      - worstFraction
    GpuHolder:
      type: object
      description: An allocation on a GPU.
      properties:
        allocationId:
          type: string
          format: uuid
        bytesPerSecond:
          type: number
          format: double
          description: what it asks of this GPU
        machine:
          type: string
        owner:
          type: string
        status:
          $ref: "#/components/schemas/AllocationStatus"
      required:
      - allocationId
      - bytesPerSecond
      - machine
      - owner
      - status
    GpuInventory:
      type: object
      description: The GPUs of one host.
      properties:
        gpus:
          type: array
          description: to put into a plan or a pool
          items:
            $ref: "#/components/schemas/Gpu"
        warnings:
          type: array
          items:
            type: string
      required:
      - gpus
      - warnings
    GpuMove:
      type: object
      description: One allocation's change of GPUs or method. Its processes must restart.
      properties:
        allocationId:
          type: string
          format: uuid
        from:
          $ref: "#/components/schemas/GpuSeat"
        machine:
          type: string
        reason:
          type: string
        to:
          $ref: "#/components/schemas/GpuSeat"
      required:
      - allocationId
      - from
      - machine
      - reason
      - to
    GpuObjective:
      type: string
      enum:
      - balanced
      - fair
      - throughput
    GpuPlan:
      type: object
      description: "Who gets which GPU, and how. All rates are modelled, and cover\
        \ transfers only."
      properties:
        assignments:
          type: array
          description: in the order of the machines
          items:
            $ref: "#/components/schemas/GpuAssignment"
        bound:
          $ref: "#/components/schemas/GpuBound"
          description: how much better a plan could be; only for the optimal strategy
        curves:
          $ref: "#/components/schemas/Curves"
          description: "those that were used, and what was assumed in them"
        demandBytesPerSecond:
          type: number
          format: double
          description: asked for by all machines
        notes:
          type: array
          description: anything else that bears on the result
          items:
            type: string
        paper:
          $ref: "#/components/schemas/GpuFigures"
          description: "the figures of the paper's plan, unless its rule finds none\
            \ under the constraints"
        provenOptimal:
          type: boolean
          description: whether no plan is better by the objective
        steps:
          type: array
          description: "those of all assignments, with every detach before any attach"
          items:
            $ref: "#/components/schemas/AttachStep"
        totalBytesPerSecond:
          type: number
          format: double
          description: served over all machines
        worstFraction:
          type: number
          format: double
          description: the smallest served fraction
      required:
      - assignments
      - curves
      - demandBytesPerSecond
      - notes
      - provenOptimal
      - steps
      - totalBytesPerSecond
      - worstFraction
    GpuPlanRequest:
      type: object
      description: Machines and GPUs.
      properties:
        curves:
          $ref: "#/components/schemas/GivenCurves"
        gpus:
          description: "a number of identical GPUs, or a list of described ones"
          oneOf:
          - type: integer
            format: int32
          - type: array
            items:
              $ref: "#/components/schemas/Gpu"
          title: Gpus
        machines:
          type: array
          items:
            $ref: "#/components/schemas/Machine"
        maxMachinesPerGpu:
          type: integer
          format: int32
          description: no cap by default
        minimumFraction:
          type: number
          format: double
          description: of its demand that every machine must get
        objective:
          $ref: "#/components/schemas/GpuObjective"
          description: of the optimal strategy; balanced by default
        rcuda:
          $ref: "#/components/schemas/RcudaOptions"
        seed:
          type: integer
          format: int64
          description: for the random strategy and the search
        strategy:
          $ref: "#/components/schemas/GpuStrategy"
          description: optimal by default
        timeLimitSeconds:
          type: number
          format: double
          description: for the search beyond 16 machines; 0.5 by default
      required:
      - gpus
      - machines
    GpuPoolChange:
      type: object
      description: New rules for what is decided from now on. What is left out stays.
      properties:
        leaseSeconds:
          type: integer
          format: int32
        minimumShare:
          type: number
          format: double
        patienceSeconds:
          type: integer
          format: int32
        rcudaShare:
          type: number
          format: double
    GpuPoolRequest:
      type: object
      description: A pool's GPUs and rules.
      properties:
        curves:
          $ref: "#/components/schemas/GivenCurves"
        gpus:
          description: "a number of identical GPUs, or a list of described ones"
          oneOf:
          - type: integer
            format: int32
          - type: array
            items:
              $ref: "#/components/schemas/Gpu"
          title: Gpus
        gpusPerCard:
          type: integer
          format: int32
          description: the most GPUs that an allocation attaches by PCIe over Ethernet;
            8 by default
        leaseSeconds:
          type: integer
          format: int32
          description: for a request that names none; 3600 by default
        maxMachinesPerGpu:
          type: integer
          format: int32
          description: 8 by default
        minimumShare:
          type: number
          format: double
          description: the served fraction below which no newcomer may push a running
            machine; 0.25 by default
        name:
          type: string
        patienceSeconds:
          type: integer
          format: int32
          description: after which a waiting request holds back the GPUs that it needs;
            600 by default
        rcuda:
          $ref: "#/components/schemas/RcudaOptions"
        rcudaShare:
          type: number
          format: double
          description: "of the GPUs in service, the share that is kept open for sharing;\
            \ 0.25 by default"
      required:
      - gpus
    GpuPoolView:
      type: object
      description: A pool.
      properties:
        createdAt:
          type: string
          format: date-time
          description: when it was stored
        id:
          type: string
          format: uuid
          description: assigned by the service
        liveAllocations:
          type: integer
          format: int32
          description: "those that are waiting, active or expired"
        name:
          type: string
          description: "a label of your choice, which need not be unique"
        settings:
          $ref: "#/components/schemas/PoolSettings"
        usage:
          $ref: "#/components/schemas/PoolUsage"
          description: "who is on which GPU, and who waits; left out of lists"
        version:
          type: integer
          format: int64
          description: grows with each change that outdates a rebalance; left out
            of lists
      required:
      - liveAllocations
      - settings
    GpuRebalanceRequest:
      type: object
      description: A request for a preview.
      properties:
        maxMoves:
          type: integer
          format: int32
          description: the most allocations that may move; 10 by default
        name:
          type: string
    GpuRebalanceView:
      type: object
      description: A rebalance.
      properties:
        after:
          $ref: "#/components/schemas/GpuFigures"
        appliedAt:
          type: string
          format: date-time
          description: absent while it is a preview
        assumptions:
          type: array
          description: the default curves on which the figures rest
          items:
            type: string
        before:
          $ref: "#/components/schemas/GpuFigures"
        createdAt:
          type: string
          format: date-time
          description: when it was stored
        id:
          type: string
          format: uuid
          description: assigned by the service
        moves:
          type: array
          items:
            $ref: "#/components/schemas/GpuMove"
        name:
          type: string
          description: "a label of your choice, which need not be unique"
        poolVersion:
          type: integer
          format: int64
          description: it can be applied only while the pool has this version
        steps:
          type: array
          description: "to carry the moves out, with every detach before any attach"
          items:
            $ref: "#/components/schemas/AttachStep"
        stranded:
          type: array
          description: the allocations that would still be on a draining or failed
            GPU
          items:
            type: string
            format: uuid
      required:
      - poolVersion
    GpuRenewal:
      type: object
      description: A renewal.
      properties:
        leaseSeconds:
          type: integer
          format: int32
          description: from now; as before by default
    GpuSeat:
      type: object
      description: "Where an allocation is, and the share of its demand that it gets\
        \ there."
      properties:
        gpus:
          type: array
          items:
            type: string
        method:
          $ref: "#/components/schemas/Method"
        servedFraction:
          type: number
          format: double
      required:
      - gpus
      - method
      - servedFraction
    GpuState:
      type: string
      enum:
      - in-service
      - cordoned
      - draining
      - failed
    GpuStrategy:
      type: string
      enum:
      - optimal
      - paper
      - random
    GpuUsage:
      type: object
      description: One GPU.
      properties:
        description:
          $ref: "#/components/schemas/Gpu"
        holders:
          type: array
          items:
            $ref: "#/components/schemas/GpuHolder"
        load:
          type: number
          format: double
          description: the share of its time that its holders' transfers ask for
        method:
          $ref: "#/components/schemas/Method"
          description: by which it is held; absent while it is empty
        name:
          type: string
        servedFraction:
          type: number
          format: double
          description: the share of their demand that each holder gets from it
        state:
          $ref: "#/components/schemas/GpuState"
        usedMib:
          type: integer
          format: int64
      required:
      - description
      - holders
      - load
      - name
      - servedFraction
      - state
      - usedMib
    GraphFormat:
      type: string
      enum:
      - edge-list
      - metis
      - matrix-market
      - dimacs
      - graph500
    GraphView:
      type: object
      description: A stored graph.
      properties:
        createdAt:
          type: string
          format: date-time
          description: when it was stored
        directed:
          type: boolean
          description: whether an edge sends one way only
        edges:
          type: integer
          format: int64
          description: "of an upload, without loops and repeats; of a generated graph,\
            \ with them"
        format:
          $ref: "#/components/schemas/GraphFormat"
          description: the one that an upload was read as
        id:
          type: string
          format: uuid
          description: assigned by the service
        name:
          type: string
          description: "a label of your choice, which need not be unique"
        notes:
          type: array
          description: "what was decided in reading the file, such as the line that\
            \ was taken for a header"
          items:
            type: string
        recipe:
          $ref: "#/components/schemas/RecipeView"
          description: how a generated graph is made
        vertices:
          type: integer
          format: int64
          description: every one that the file names or declares
      required:
      - directed
      - edges
      - notes
      - vertices
    HeatMapBin:
      type: object
      description: Neighbouring rows.
      properties:
        first:
          type: string
          description: "the name or number of its first row; on a topology, that row's\
            \ server"
        last:
          type: string
          description: the same for its last row
        switch:
          type: string
      required:
      - first
      - last
    HeatMapView:
      type: object
      description: "A traffic matrix, small enough to draw."
      properties:
        bins:
          type: array
          description: the same along both axes
          items:
            $ref: "#/components/schemas/HeatMapBin"
        bytes:
          type: array
          description: "by the bin that sends, then by the bin that receives"
          items:
            type: array
            items:
              type: number
              format: double
        rowsPerBin:
          type: integer
          format: int32
          description: the rows that each bin adds up; the last may have fewer
      required:
      - bins
      - bytes
      - rowsPerBin
    Imported:
      type: object
      description: What a file became.
      properties:
        clusterId:
          type: string
          format: uuid
          description: the cluster
        notes:
          type: array
          description: what was decided in reading the file
          items:
            type: string
        revision:
          type: integer
          format: int32
          description: the revision of the cluster that the file made or was read
            for
        size:
          $ref: "#/components/schemas/ClusterSize"
          description: what that revision has in service
        topologyId:
          type: string
          format: uuid
          description: the topology; absent after a revision of a cluster whose cabling
            is not known
      required:
      - clusterId
      - notes
      - revision
      - size
    JobStatus:
      type: string
      enum:
      - planned
      - queued
      - running
      - succeeded
      - failed
      - cancelled
    Layout:
      type: object
      description: "A cluster's hardware, piece by piece."
      properties:
        fixedLinks:
          type:
          - array
          - "null"
          description: switch-to-switch cables that cannot be moved; several may join
            the same two switches
          items:
            $ref: "#/components/schemas/FixedLinkLayout"
        otherAdapters:
          type:
          - array
          - "null"
          description: "adapters of no server, such as aggregation nodes: they have\
            \ routes, but no row runs on them"
          items:
            $ref: "#/components/schemas/AdapterLayout"
        servers:
          type: array
          description: in the order in which a matrix's rows run on them
          items:
            $ref: "#/components/schemas/ServerLayout"
        switches:
          type: array
          description: the packet switches
          items:
            $ref: "#/components/schemas/SwitchLayout"
      required:
      - servers
      - switches
    LinkLoadView:
      type: object
      description: One direction of a cable.
      properties:
        bytes:
          type: number
          format: double
          description: all that crosses it
        from:
          $ref: "#/components/schemas/NamedPort"
          description: the port that sends
        seconds:
          type: number
          format: double
          description: how long that takes
        to:
          $ref: "#/components/schemas/NamedPort"
          description: the port that receives
      required:
      - bytes
      - from
      - seconds
      - to
    LinkLoads:
      type: object
      description: What a job's traffic puts on each cable. Times are modelled.
      properties:
        fabricSeconds:
          type: number
          format: double
          description: the slowest direction of any switch-to-switch cable
        limitedByServers:
          type: boolean
          description: "whether server cables set the time, so that no cabling between\
            \ switches can shorten it"
        links:
          type: array
          description: "both directions of every switch-to-switch cable, the slowest\
            \ first"
          items:
            $ref: "#/components/schemas/LinkLoadView"
        seconds:
          type: number
          format: double
          description: the larger of the next two
        serverSeconds:
          type: number
          format: double
          description: the slowest direction of any server cable
      required:
      - links
    LiveTopology:
      type: object
      description: "A cluster's cabling, as its optical switches hold it now."
      properties:
        connected:
          type: boolean
          description: whether the links that carry light join all switches
        currentTopologyId:
          type: string
          format: uuid
          description: the topology that was last applied or imported
        drift:
          $ref: "#/components/schemas/DifferenceView"
          description: what differs
        drifted:
          type: boolean
          description: whether anything differs from that one
        links:
          type: array
          description: fixed ones included; those cabled by hand are taken from the
            current topology
          items:
            $ref: "#/components/schemas/NamedLink"
        readAt:
          type: string
          format: date-time
          description: when they were asked
        unadopted:
          type: array
          description: connections on the cluster's ports that Lightloom did not make
          items:
            $ref: "#/components/schemas/Circuit"
      required:
      - connected
      - drift
      - drifted
      - links
      - readAt
      - unadopted
    LowerBoundKind:
      type: string
      enum:
      - no-traffic
      - server-cable
      - switch-uplinks
      - unsplit-flow
      - total-hops
    Machine:
      type: object
      description: A client of remote GPUs.
      properties:
        applications:
          type:
          - array
          - "null"
          description: what it transfers; without any it counts as no load
          items:
            $ref: "#/components/schemas/Application"
        current:
          $ref: "#/components/schemas/Attached"
          description: "what it is attached to now, so that a plan keeps the GPU where\
            \ it can, or else detaches it"
        groupId:
          type: string
          description: "the ExpEther group of its card, for the attach steps"
        memoryMib:
          type: integer
          format: int32
          description: the GPU memory that it needs
        method:
          $ref: "#/components/schemas/Method"
          description: the only method that it will take
        models:
          type:
          - array
          - "null"
          description: "the GPU models that it can use, as whole words of the model's\
            \ name: L40S matches NVIDIA L40S"
          items:
            type: string
        name:
          type: string
        pcieCard:
          type: boolean
          description: false if it has no PCIe-over-Ethernet card; true by default
        pinnedGpu:
          type: string
          description: the only GPU that it may be given
      required:
      - name
    Method:
      type: string
      enum:
      - pcie-over-ethernet
      - rcuda
    NamedLink:
      type: object
      description: A full-duplex cable between two switches.
      properties:
        a:
          $ref: "#/components/schemas/NamedPort"
          description: one end
        b:
          $ref: "#/components/schemas/NamedPort"
          description: the other end
      required:
      - a
      - b
    NamedPort:
      type: object
      description: One port of one switch.
      properties:
        port:
          type: integer
          format: int32
          description: "as printed on the switch, from 1"
        switch:
          type: string
      required:
      - port
      - switch
    NsysReport:
      type: object
      description: What a profiled program transfers.
      properties:
        applications:
          type: array
          description: one for each direction; together they are a machine's `applications`
          items:
            $ref: "#/components/schemas/Application"
      required:
      - applications
    OpticalSwitchView:
      type: object
      description: A configured switch.
      properties:
        dialect:
          $ref: "#/components/schemas/Dialect"
          description: its command language
        freePorts:
          type: array
          description: those of them that no cluster owns
          items:
            type: integer
            format: int32
        name:
          type: string
          description: what a cluster calls it
        ports:
          type: string
          description: "those that Lightloom may use, as in 1-64,70"
        simulated:
          type: boolean
          description: whether it exists only inside the service
        transport:
          $ref: "#/components/schemas/Transport"
          description: how it is reached
      required:
      - dialect
      - freePorts
      - name
      - ports
      - simulated
      - transport
    PageClusterView:
      type: object
      description: "Part of a list, newest first."
      properties:
        items:
          type: array
          description: this page's resources; fewer than the limit if they are very
            large
          items:
            $ref: "#/components/schemas/ClusterView"
        nextCursor:
          type:
          - string
          - "null"
          description: pass it as `cursor` for the next page; null on the last
      required:
      - items
    PageGpuAllocation:
      type: object
      description: "Part of a list, newest first."
      properties:
        items:
          type: array
          description: this page's resources; fewer than the limit if they are very
            large
          items:
            $ref: "#/components/schemas/GpuAllocation"
        nextCursor:
          type:
          - string
          - "null"
          description: pass it as `cursor` for the next page; null on the last
      required:
      - items
    PageGpuPoolView:
      type: object
      description: "Part of a list, newest first."
      properties:
        items:
          type: array
          description: this page's resources; fewer than the limit if they are very
            large
          items:
            $ref: "#/components/schemas/GpuPoolView"
        nextCursor:
          type:
          - string
          - "null"
          description: pass it as `cursor` for the next page; null on the last
      required:
      - items
    PageGpuRebalanceView:
      type: object
      description: "Part of a list, newest first."
      properties:
        items:
          type: array
          description: this page's resources; fewer than the limit if they are very
            large
          items:
            $ref: "#/components/schemas/GpuRebalanceView"
        nextCursor:
          type:
          - string
          - "null"
          description: pass it as `cursor` for the next page; null on the last
      required:
      - items
    PageGraphView:
      type: object
      description: "Part of a list, newest first."
      properties:
        items:
          type: array
          description: this page's resources; fewer than the limit if they are very
            large
          items:
            $ref: "#/components/schemas/GraphView"
        nextCursor:
          type:
          - string
          - "null"
          description: pass it as `cursor` for the next page; null on the last
      required:
      - items
    PageOpticalSwitchView:
      type: object
      description: "Part of a list, newest first."
      properties:
        items:
          type: array
          description: this page's resources; fewer than the limit if they are very
            large
          items:
            $ref: "#/components/schemas/OpticalSwitchView"
        nextCursor:
          type:
          - string
          - "null"
          description: pass it as `cursor` for the next page; null on the last
      required:
      - items
    PagePartitionView:
      type: object
      description: "Part of a list, newest first."
      properties:
        items:
          type: array
          description: this page's resources; fewer than the limit if they are very
            large
          items:
            $ref: "#/components/schemas/PartitionView"
        nextCursor:
          type:
          - string
          - "null"
          description: pass it as `cursor` for the next page; null on the last
      required:
      - items
    PagePoolDecision:
      type: object
      description: "Part of a list, newest first."
      properties:
        items:
          type: array
          description: this page's resources; fewer than the limit if they are very
            large
          items:
            $ref: "#/components/schemas/PoolDecision"
        nextCursor:
          type:
          - string
          - "null"
          description: pass it as `cursor` for the next page; null on the last
      required:
      - items
    PageReconfigurationView:
      type: object
      description: "Part of a list, newest first."
      properties:
        items:
          type: array
          description: this page's resources; fewer than the limit if they are very
            large
          items:
            $ref: "#/components/schemas/ReconfigurationView"
        nextCursor:
          type:
          - string
          - "null"
          description: pass it as `cursor` for the next page; null on the last
      required:
      - items
    PageRehearsalView:
      type: object
      description: "Part of a list, newest first."
      properties:
        items:
          type: array
          description: this page's resources; fewer than the limit if they are very
            large
          items:
            $ref: "#/components/schemas/RehearsalView"
        nextCursor:
          type:
          - string
          - "null"
          description: pass it as `cursor` for the next page; null on the last
      required:
      - items
    PageResourceInfo:
      type: object
      description: "Part of a list, newest first."
      properties:
        items:
          type: array
          description: this page's resources; fewer than the limit if they are very
            large
          items:
            $ref: "#/components/schemas/ResourceInfo"
        nextCursor:
          type:
          - string
          - "null"
          description: pass it as `cursor` for the next page; null on the last
      required:
      - items
    PageSearchView:
      type: object
      description: "Part of a list, newest first."
      properties:
        items:
          type: array
          description: this page's resources; fewer than the limit if they are very
            large
          items:
            $ref: "#/components/schemas/SearchView"
        nextCursor:
          type:
          - string
          - "null"
          description: pass it as `cursor` for the next page; null on the last
      required:
      - items
    PageTokenView:
      type: object
      description: "Part of a list, newest first."
      properties:
        items:
          type: array
          description: this page's resources; fewer than the limit if they are very
            large
          items:
            $ref: "#/components/schemas/TokenView"
        nextCursor:
          type:
          - string
          - "null"
          description: pass it as `cursor` for the next page; null on the last
      required:
      - items
    PageTopologyView:
      type: object
      description: "Part of a list, newest first."
      properties:
        items:
          type: array
          description: this page's resources; fewer than the limit if they are very
            large
          items:
            $ref: "#/components/schemas/TopologyView"
        nextCursor:
          type:
          - string
          - "null"
          description: pass it as `cursor` for the next page; null on the last
      required:
      - items
    PageTrafficMatrixView:
      type: object
      description: "Part of a list, newest first."
      properties:
        items:
          type: array
          description: this page's resources; fewer than the limit if they are very
            large
          items:
            $ref: "#/components/schemas/TrafficMatrixView"
        nextCursor:
          type:
          - string
          - "null"
          description: pass it as `cursor` for the next page; null on the last
      required:
      - items
    PartitionProgress:
      type: object
      description: How far a partition has come.
      properties:
        fraction:
          type: number
          format: double
          description: "of that stage, from 0 to 1"
        stage:
          $ref: "#/components/schemas/PartitionProgressStage"
          description: what is being done now
      required:
      - fraction
      - stage
    PartitionProgressStage:
      type: string
      enum:
      - loading
      - partitioning
      - counting
    PartitionRequest:
      type: object
      description: A graph to partition.
      properties:
        bytesPerEdge:
          type: number
          format: double
          description: "what a cut edge sends each way, or one way in a directed graph;\
            \ 16 by default"
        graphId:
          type: string
          format: uuid
          description: the graph
        imbalance:
          type: number
          format: double
          description: by how much a part's work may exceed the mean; 0.05 by default
        name:
          type: string
          description: a label of your choice
        partitioner:
          $ref: "#/components/schemas/Partitioner"
          description: "by default `bottleneck` wherever the graph fits the heap,\
            \ and else `cyclic`"
        parts:
          type: integer
          format: int32
          description: one for each server
        seed:
          type: integer
          format: int64
          description: the same request and seed give the same partition; 1 by default
      required:
      - graphId
      - parts
    PartitionResult:
      type: object
      description: What a partition came to.
      properties:
        balance:
          type: number
          format: double
          description: "the heaviest part's work over the mean, where a vertex's work\
            \ is one more than its degree"
        busiestPartBytes:
          type: number
          format: double
          description: "the most that one part sends, or receives"
        cutEdges:
          type: integer
          format: int64
          description: the edges whose ends are in different parts
        notes:
          type: array
          description: "where it falls short of the request, and why"
          items:
            type: string
        partitioner:
          $ref: "#/components/schemas/Partitioner"
          description: the one that made it; absent if it was uploaded
        trafficMatrixId:
          type: string
          format: uuid
          description: the traffic between its parts
      required:
      - trafficMatrixId
    PartitionView:
      type: object
      description: A partition of a graph.
      properties:
        attempts:
          type: integer
          format: int32
          description: how often a worker has taken it up; more than 1 after a restart
        bytesPerEdge:
          type: number
          format: double
          description: what a cut edge sends
        createdAt:
          type: string
          format: date-time
          description: when it was accepted
        endedAt:
          type: string
          format: date-time
          description: "when it succeeded, failed or was cancelled"
        graphId:
          type: string
          format: uuid
          description: the graph
        id:
          type: string
          format: uuid
          description: assigned by the service
        imbalance:
          type: number
          format: double
          description: by how much a part's work may exceed the mean; 0.05 is 5%
        name:
          type: string
          description: "a label of your choice, which need not be unique"
        partitioner:
          $ref: "#/components/schemas/Partitioner"
          description: "if it is left out, `bottleneck` wherever the graph fits the\
            \ heap, and else `cyclic`"
        parts:
          type: integer
          format: int32
          description: one for each server
        problem:
          $ref: "#/components/schemas/Problem"
          description: why it failed
        progress:
          $ref: "#/components/schemas/PartitionProgress"
          description: once it has started
        result:
          $ref: "#/components/schemas/PartitionResult"
          description: once it has succeeded
        seed:
          type: integer
          format: int64
          description: "the same graph, settings and seed give the same partition"
        startedAt:
          type: string
          format: date-time
          description: when a worker first took it up
        status:
          $ref: "#/components/schemas/JobStatus"
          description: where the job stands
      required:
      - graphId
    Partitioner:
      type: string
      enum:
      - bottleneck
      - cyclic
    Patch:
      type: object
      description: "One direction through an optical switch, from the input of one\
        \ duplex port to the output of another. An end is {@link dev.lightloom.optical.Patch#OUTSIDE\
        \ #OUTSIDE} if it is on a port that the configuration does not list."
      properties:
        from:
          type: integer
          format: int32
        opticalSwitch:
          type: string
        to:
          type: integer
          format: int32
      required:
      - from
      - opticalSwitch
      - to
    Phase:
      type: string
      enum:
      - checking
      - advancing
      - reverting
      - declined
      - unchanged
      - applied
      - rolled-back
      - rollback-failed
      - held
    PlacementRule:
      type: string
      enum:
      - fixed
      - optimize
    PlanRequest:
      type: object
      description: What to plan for.
      properties:
        adopt:
          type: boolean
          description: take over the connections on the cluster's ports that Lightloom
            did not make
        allowDisconnect:
          type: boolean
          description: separate switches for a moment if there is no other way
        fromTopologyId:
          type: string
          format: uuid
          description: how the cables that are moved by hand lie now; by default the
            cluster's current topology
        maxSlowdown:
          type: number
          format: double
          description: "the most that live all-to-all traffic may slow, as a factor;\
            \ by default the first of 2, 4 and 8 that can be met"
        name:
          type: string
          description: a label of your choice
        remakeDark:
          type: boolean
          description: "also remove the dark links that the topology keeps, and make\
            \ them anew"
        strategy:
          $ref: "#/components/schemas/Strategy"
          description: by default staged
        topologyId:
          type: string
          format: uuid
          description: the topology to cable; an earlier one to go back
        traffic:
          $ref: "#/components/schemas/Traffic"
          description: "what the stages are sized for; by default live, or drained\
            \ if no live plan is found"
      required:
      - topologyId
    PoolDecision:
      type: object
      description: An entry in a pool's history.
      properties:
        allocationId:
          type: string
          format: uuid
        at:
          type: string
          format: date-time
        gpus:
          type: array
          description: "those that were given, freed or changed"
          items:
            type: string
        kind:
          $ref: "#/components/schemas/PoolDecisionKind"
        machine:
          type: string
        method:
          $ref: "#/components/schemas/Method"
        reason:
          type: string
      required:
      - at
      - gpus
      - kind
      - reason
    PoolDecisionKind:
      type: string
      enum:
      - granted
      - queued
      - overdue
      - refused
      - changed
      - renewed
      - expired
      - released
      - forced
      - moved
      - gpu-state-changed
      - settings-changed
    PoolSettings:
      type: object
      description: The rules of a pool.
      properties:
        curves:
          $ref: "#/components/schemas/Curves"
        gpusPerCard:
          type: integer
          format: int32
          description: the most GPUs that one allocation attaches by PCIe over Ethernet
        leaseSeconds:
          type: integer
          format: int32
          description: for a request that names none
        maxMachinesPerGpu:
          type: integer
          format: int32
        minimumShare:
          type: number
          format: double
          description: the served fraction below which no newcomer may push a running
            machine
        patienceSeconds:
          type: integer
          format: int32
          description: "after which a waiting request goes first within its priority,\
            \ and holds back the GPUs that it needs"
        rcuda:
          $ref: "#/components/schemas/RcudaOptions"
        rcudaShare:
          type: number
          format: double
          description: "of the GPUs in service, the share that is kept open for sharing"
      required:
      - curves
      - gpusPerCard
      - leaseSeconds
      - maxMachinesPerGpu
      - minimumShare
      - patienceSeconds
      - rcuda
      - rcudaShare
    PoolUsage:
      type: object
      description: "Who is on which GPU, and who waits. All rates are modelled."
      properties:
        gpus:
          type: array
          items:
            $ref: "#/components/schemas/GpuUsage"
        totalBytesPerSecond:
          type: number
          format: double
        waiting:
          type: array
          description: in the order in which they will be tried
          items:
            $ref: "#/components/schemas/WaitingRequest"
        worstFraction:
          type: number
          format: double
      required:
      - gpus
      - totalBytesPerSecond
      - waiting
      - worstFraction
    Problem:
      type: object
      description: "Why a request or a job failed, as RFC 9457 lays it out."
      properties:
        detail:
          type: string
          description: "the field or line, its value and a likely fix"
        status:
          type: integer
          format: int32
          description: the HTTP status
        title:
          type: string
          description: the status in words
        type:
          type: string
          description: "always `about:blank`: the status says what kind of problem\
            \ it is"
      required:
      - detail
      - status
      - title
      - type
    Progress:
      type: object
      description: "Where a search stands, and one point of its convergence history."
      properties:
        elapsedSeconds:
          type: number
          format: double
        evaluations:
          type: integer
          format: int64
        fabricSeconds:
          type: number
          format: double
        seconds:
          type: number
          format: double
          description: the modelled time of the best design so far
      required:
      - elapsedSeconds
      - evaluations
      - fabricSeconds
      - seconds
    RcudaOptions:
      type: object
      description: How the site's rCUDA clients are set up.
      properties:
        protocol:
          type: string
          description: TCP (the default) or IB
        protocolVariable:
          type: string
          description: "the environment variable that holds it; RCUDAPROTO by default,\
            \ as in rCUDA 15.07"
    RecipeModel:
      type: string
      enum:
      - graph500
      - kronecker
    RecipeRequest:
      type: object
      description: How to generate a graph.
      example:
        model: graph500
        scale: 14
        edgeFactor: 16
        seed: 1
      properties:
        directed:
          type: boolean
          description: whether an edge sends one way only; false by default
        edgeFactor:
          type: number
          format: double
          description: edges for each vertex; 16 unless `edges` is given
        edges:
          type: integer
          format: int64
          description: "the number of edges, instead of `edgeFactor`"
        initiator:
          type:
          - array
          - "null"
          description: "for `kronecker`: `[[a, b], [c, d]]`, the relative weights\
            \ of the adjacency matrix's quarters"
          items:
            type: array
            items:
              type: number
              format: double
        model:
          $ref: "#/components/schemas/RecipeModel"
          description: "`graph500`, or `kronecker` with an initiator of your own"
        name:
          type: string
          description: a label of your choice
        scale:
          type: integer
          format: int32
          description: the graph has 2^scale vertices
        seed:
          type: integer
          format: int64
          description: the same recipe and seed always give the same edges; 1 by default
      required:
      - model
      - scale
    RecipeView:
      type: object
      description: "How a generated graph is made. Sent as a request, it makes the\
        \ same graph again."
      properties:
        directed:
          type: boolean
        edges:
          type: integer
          format: int64
          description: loops and repeats included
        initiator:
          type: array
          description: "`[[a, b], [c, d]]`, the relative weights of the adjacency\
            \ matrix's quarters"
          items:
            type: array
            items:
              type: number
              format: double
        model:
          $ref: "#/components/schemas/RecipeModel"
        scale:
          type: integer
          format: int32
          description: the graph has 2^scale vertices
        seed:
          type: integer
          format: int64
      required:
      - directed
      - edges
      - initiator
      - model
      - scale
      - seed
    ReconfigurationOutcome:
      type: string
      enum:
      - applied
      - unchanged
      - rolled-back
      - rollback-failed
    ReconfigurationView:
      type: object
      description: "A plan, and what became of it."
      properties:
        acknowledgement:
          $ref: "#/components/schemas/Acknowledgement"
          description: who lifted that block
        adopted:
          type: array
          description: "connections that Lightloom did not make, and takes over when\
            \ this is applied"
          items:
            $ref: "#/components/schemas/Circuit"
        allowsLiveTraffic:
          type: boolean
          description: whether it may be applied while jobs run
        approval:
          $ref: "#/components/schemas/Approval"
          description: "who applied or confirmed it, and on what terms"
        attempts:
          type: integer
          format: int32
          description: how often a worker has taken it up; more than 1 after a restart
        breakEvenRuns:
          type: integer
          format: int64
          description: the runs after which that has paid for the rewiring; absent
            if it never does
        byHand:
          type: boolean
          description: "whether the stages are a checklist for a person, and not commands"
        clusterId:
          type: string
          format: uuid
          description: the cluster that it rewires
        connected:
          type: boolean
          description: "whether the links with light joined all switches, if it did\
            \ not end at the target"
        contactLost:
          type: boolean
          description: "whether a switch was out of reach at the end, so that the\
            \ difference is only the last one seen"
        createdAt:
          type: string
          format: date-time
          description: when it was accepted
        difference:
          $ref: "#/components/schemas/DifferenceView"
          description: "from the start, if it did not end at the target"
        disconnects:
          type: boolean
          description: whether it separates switches
        endedAt:
          type: string
          format: date-time
          description: "when it succeeded, failed or was cancelled"
        estimatedSeconds:
          type: number
          format: double
          description: "logins, commands and pauses, at each switch's configured timings"
        fromTopologyId:
          type: string
          format: uuid
          description: the topology that was current when it was planned; plan for
            that one to go back
        id:
          type: string
          format: uuid
          description: assigned by the service
        linksAdded:
          type: integer
          format: int32
          description: not counting temporary ones
        linksKept:
          type: integer
          format: int32
          description: movable links that are not touched
        linksRemoved:
          type: integer
          format: int32
          description: not counting temporary ones
        maxSlowdown:
          type: number
          format: double
          description: the factor that the stages were sized to
        name:
          type: string
          description: "a label of your choice, which need not be unique"
        needsOperator:
          type: boolean
          description: "whether it stopped part-way, and blocks its switches until\
            \ it is acknowledged"
        opticalSwitches:
          type: array
          description: those that the cluster has ports on
          items:
            type: string
        outcome:
          $ref: "#/components/schemas/ReconfigurationOutcome"
          description: "absent while it runs, and if it was refused or is held"
        phase:
          $ref: "#/components/schemas/Phase"
          description: "what the executor is doing, or how it ended"
        plannedBy:
          type: string
          description: the caller's name
        problem:
          $ref: "#/components/schemas/Problem"
          description: why it failed
        savedSecondsPerRun:
          type: number
          format: double
          description: "modelled, against the present cabling; only for a topology\
            \ that a search found"
        stage:
          type: integer
          format: int32
          description: "the one being done or undone, from 1"
        stages:
          type:
          - array
          - "null"
          description: left out of lists
          items:
            $ref: "#/components/schemas/StageView"
        startedAt:
          type: string
          format: date-time
          description: when a worker first took it up
        status:
          $ref: "#/components/schemas/JobStatus"
          description: where the job stands
        strategy:
          $ref: "#/components/schemas/Strategy"
          description: how the changes were put into stages
        temporaryLinks:
          type: integer
          format: int32
          description: added in one stage and removed in a later one
        topologyId:
          type: string
          format: uuid
          description: the topology that it leads to
        warnings:
          type: array
          description: what to know before applying it
          items:
            type: string
        whyNotLive:
          type: string
          description: present if it may not
        worstSlowdown:
          type: number
          format: double
          description: "the highest of any stage, modelled for all-to-all traffic"
      required:
      - clusterId
      - contactLost
      - needsOperator
      - opticalSwitches
      - plannedBy
      - topologyId
    RehearsalOutcome:
      type: object
      description: "What a rehearsal came to. Its messages are counted, and its times\
        \ are modelled."
      properties:
        topologies:
          type: array
          description: in the order of the request
          items:
            $ref: "#/components/schemas/TopologyTiming"
        traversals:
          type: array
          description: one for each root
          items:
            $ref: "#/components/schemas/TraversalTotal"
      required:
      - topologies
      - traversals
    RehearsalProgress:
      type: object
      description: How far a rehearsal has come.
      properties:
        fraction:
          type: number
          format: double
          description: "of that stage, from 0 to 1"
        stage:
          $ref: "#/components/schemas/RehearsalStage"
          description: what is being done now
      required:
      - fraction
      - stage
    RehearsalRequest:
      type: object
      description: A request to rehearse a partitioned graph.
      properties:
        name:
          type: string
          description: a label of your choice
        partitionId:
          type: string
          format: uuid
          description: "a partition that has succeeded, such as the one in a search's\
            \ result"
        roots:
          type: integer
          format: int32
          description: "how many breadth-first searches, up to 64; 8 by default"
        seed:
          type: integer
          format: int64
          description: chooses the roots; 1 by default
        topologyIds:
          type: array
          description: "from 1 to 16, of any clusters; part p runs where each puts\
            \ row p"
          items:
            type: string
            format: uuid
      required:
      - partitionId
      - topologyIds
    RehearsalStage:
      type: string
      enum:
      - loading
      - traversing
    RehearsalSteps:
      type: object
      description: Every step of a rehearsal.
      properties:
        traversals:
          type: array
          description: in the order of the result's
          items:
            $ref: "#/components/schemas/TraversalSteps"
      required:
      - traversals
    RehearsalView:
      type: object
      description: "Breadth-first searches of a partitioned graph, timed step by step\
        \ on some topologies."
      properties:
        attempts:
          type: integer
          format: int32
          description: how often a worker has taken it up; more than 1 after a restart
        createdAt:
          type: string
          format: date-time
          description: when it was accepted
        endedAt:
          type: string
          format: date-time
          description: "when it succeeded, failed or was cancelled"
        id:
          type: string
          format: uuid
          description: assigned by the service
        name:
          type: string
          description: "a label of your choice, which need not be unique"
        partitionId:
          type: string
          format: uuid
          description: "the partition, and with it the graph"
        problem:
          $ref: "#/components/schemas/Problem"
          description: why it failed
        progress:
          $ref: "#/components/schemas/RehearsalProgress"
          description: once it has started
        result:
          $ref: "#/components/schemas/RehearsalOutcome"
          description: once it has succeeded
        roots:
          type: integer
          format: int32
          description: "how many searches, each from a random vertex that has an edge\
            \ to send along"
        seed:
          type: integer
          format: int64
          description: "the same seed gives the same roots, on any partition of the\
            \ graph"
        startedAt:
          type: string
          format: date-time
          description: when a worker first took it up
        status:
          $ref: "#/components/schemas/JobStatus"
          description: where the job stands
        topologyIds:
          type: array
          description: those to time the steps on
          items:
            type: string
            format: uuid
    ResourceInfo:
      type: object
      properties:
        createdAt:
          type: string
          format: date-time
          description: when it was stored
        id:
          type: string
          format: uuid
          description: assigned by the service
        name:
          type: string
          description: "a label of your choice, which need not be unique"
      required:
      - createdAt
      - id
    RewiringAdvice:
      type: object
      description: Whether it pays to go from the start to a search's design.
      properties:
        breakEvenRuns:
          type: integer
          format: int64
          description: "the runs after which the rewiring has paid for itself; null\
            \ if it never does, or is forced"
        keepNetwork:
          type: boolean
          description: "the design moves no cable, or is no faster for those that\
            \ it moves"
        linksAdded:
          type: integer
          format: int32
        linksRemoved:
          type: integer
          format: int32
        rewiringSeconds:
          type: number
          format: double
        savedSecondsPerRun:
          type: number
          format: double
          description: against the best design on the start's cables; null if the
            start cannot be used as it is
        totalSeconds:
          type: number
          format: double
          description: the expected runs and the rewiring together; null if no number
            of runs was given
      required:
      - keepNetwork
      - linksAdded
      - linksRemoved
      - rewiringSeconds
    Role:
      type: string
      enum:
      - viewer
      - planner
      - operator
    RoutingEngine:
      type: string
      enum:
      - lash
      - dfsssp
      - minhop
      - ecmp
      - tuned
      - ftree
      - updn
      - other
    ScanFormat:
      type: string
      enum:
      - ibnetdiscover
    SearchOutcome:
      type: object
      description: "A search's design, and the evidence for it. All times are modelled."
      properties:
        baselines:
          type: array
          description: "the usual designs, on the same hardware and under the same\
            \ routing"
          items:
            $ref: "#/components/schemas/BaselineOutcome"
        elapsedSeconds:
          type: number
          format: double
          description: spent searching
        evaluations:
          type: integer
          format: int64
          description: designs priced
        explanation:
          $ref: "#/components/schemas/ExplanationView"
          description: why the design takes as long as it does
        fabricSeconds:
          type: number
          format: double
          description: the slowest direction of any switch-to-switch cable
        gap:
          type: number
          format: double
          description: "how far `seconds` is above the bound; 0.1 is 10%, and 0 proves\
            \ the design optimal for its matrix"
        history:
          type: array
          description: "the improvements, and last the state at the end"
          items:
            $ref: "#/components/schemas/Progress"
        limitedByServers:
          type: boolean
          description: "whether server cables set the time, so that no cabling between\
            \ switches can shorten it"
        lowerBoundKind:
          $ref: "#/components/schemas/LowerBoundKind"
          description: the argument that gives that bound
        lowerBoundSeconds:
          type: number
          format: double
          description: "a time that no design can beat; for a graph or a partition,\
            \ no cabling for the new partition"
        partitionId:
          type: string
          format: uuid
          description: "for a graph or a partition: a new partition whose part p runs\
            \ on the p-th server"
        rewiring:
          $ref: "#/components/schemas/RewiringAdvice"
          description: present if the search started from a topology
        seconds:
          type: number
          format: double
          description: the larger of the next two
        serverSeconds:
          type: number
          format: double
          description: the slowest direction of any server cable
        stopReason:
          $ref: "#/components/schemas/StopReason"
          description: why the search ended
        topologyId:
          type: string
          format: uuid
          description: the design
        trafficMatrixId:
          type: string
          format: uuid
          description: "the matrix that the figures are for: of several, the one that\
            \ takes longest"
      required:
      - baselines
      - elapsedSeconds
      - evaluations
      - explanation
      - history
      - lowerBoundKind
      - lowerBoundSeconds
      - stopReason
      - topologyId
      - trafficMatrixId
    SearchProgress:
      type: object
      description: How far a search has come. It counts on across restarts.
      properties:
        baselineSeconds:
          type: object
          additionalProperties:
            type: number
            format: double
          description: "the modelled time of each baseline that meets the request,\
            \ by shape"
        elapsedSeconds:
          type: number
          format: double
          description: spent searching
        evaluations:
          type: integer
          format: int64
          description: designs priced
        fabricSeconds:
          type: number
          format: double
          description: the same over switch-to-switch cables alone
        history:
          type:
          - array
          - "null"
          description: "the improvements so far, thinned out; left out once the result\
            \ has them"
          items:
            $ref: "#/components/schemas/Progress"
        lowerBoundSeconds:
          type: number
          format: double
          description: a time that no design can beat
        partitioning:
          $ref: "#/components/schemas/Stage"
          description: "present while a graph is being partitioned, before the search\
            \ proper"
        seconds:
          type: number
          format: double
          description: the modelled time of the best design so far
      required:
      - elapsedSeconds
      - evaluations
    SearchRequest:
      type: object
      description: What to search for. Only `clusterId` and one workload are required.
      properties:
        algorithm:
          $ref: "#/components/schemas/Algorithm"
          description: "by default memetic; paper is the published pipeline, for comparison"
        backgroundTrafficMatrixId:
          type: string
          format: uuid
          description: "other jobs' traffic, which is added and never moved"
        bytesPerEdge:
          type: number
          format: double
          description: "for a graph: what a cut edge sends; by default 16"
        clusterId:
          type: string
          format: uuid
          description: "the cluster, at its newest revision"
        expectedRuns:
          type: number
          format: double
          description: minimise this many runs plus the rewiring time; by default
            the rewiring time is ignored
        fromTopologyId:
          type: string
          format: uuid
          description: the design to start from; by default the cluster's last applied
            or imported
        graphId:
          type: string
          format: uuid
          description: "a workload: a graph, which is given one part for each server"
        imbalance:
          type: number
          format: double
          description: "for a graph: by how much a part's work may exceed the mean;\
            \ by default 0.05"
        lanes:
          type: integer
          format: int32
          description: "the most virtual lanes that the routes may need; by default\
            \ the cluster's, and 1 for tuned"
        maxEvaluations:
          type: integer
          format: int64
          description: "a budget in place of time, which gives the same design for\
            \ the same seed on any machine"
        maxLinkChanges:
          type: integer
          format: int32
          description: the most cables that the result may have and the start lacks
        name:
          type: string
          description: "a label of your choice, which the result's topology also gets"
        partitionId:
          type: string
          format: uuid
          description: "a workload: a partition that has succeeded"
        partitioner:
          $ref: "#/components/schemas/Partitioner"
          description: "for a graph: by default bottleneck wherever the graph fits\
            \ the heap, and else cyclic"
        placement:
          $ref: "#/components/schemas/PlacementRule"
          description: "whether rows may move to other servers; by default fixed for\
            \ matrices, and optimize for a graph's parts"
        ranksPerServer:
          type: integer
          format: int32
          description: rows on each server; by default 1
        routing:
          $ref: "#/components/schemas/RoutingEngine"
          description: by default the cluster's
        seed:
          type: integer
          format: int64
          description: by default 1
        servers:
          type: string
          description: "those that the job may use, as a Slurm host list such as h[0-31];\
            \ by default all"
        timeLimitSeconds:
          type: number
          format: double
          description: "by default 10; it includes the baselines, but not a graph's\
            \ first partition"
        trafficMatrixId:
          type: string
          format: uuid
          description: "a workload: one matrix"
        trafficMatrixIds:
          type:
          - array
          - "null"
          description: "a workload: several matrices, of which the worst counts"
          items:
            type: string
            format: uuid
      required:
      - clusterId
    SearchView:
      type: object
      description: A search.
      properties:
        attempts:
          type: integer
          format: int32
          description: how often a worker has taken it up; more than 1 after a restart
        clusterId:
          type: string
          format: uuid
          description: the cluster
        clusterRevision:
          type: integer
          format: int32
          description: its revision when the search was accepted
        createdAt:
          type: string
          format: date-time
          description: when it was accepted
        endedAt:
          type: string
          format: date-time
          description: "when it succeeded, failed or was cancelled"
        fromTopologyId:
          type: string
          format: uuid
          description: "the design that the search starts from, whether the request\
            \ named it or not"
        id:
          type: string
          format: uuid
          description: assigned by the service
        name:
          type: string
          description: "a label of your choice, which need not be unique"
        problem:
          $ref: "#/components/schemas/Problem"
          description: why it failed
        progress:
          $ref: "#/components/schemas/SearchProgress"
          description: present once the search has begun
        request:
          $ref: "#/components/schemas/SearchRequest"
          description: as it was sent
        result:
          $ref: "#/components/schemas/SearchOutcome"
          description: "present once it has succeeded, or was cancelled with a design\
            \ in hand"
        startedAt:
          type: string
          format: date-time
          description: when a worker first took it up
        status:
          $ref: "#/components/schemas/JobStatus"
          description: where the job stands
      required:
      - clusterId
      - clusterRevision
      - request
    ServerLayout:
      type: object
      description: A machine that runs ranks.
      properties:
        adapters:
          type: array
          description: "its cables, over which it spreads its traffic evenly"
          items:
            $ref: "#/components/schemas/AdapterLayout"
        name:
          type: string
          description: unique among the servers
      required:
      - adapters
      - name
    Stage:
      type: object
      description: A stage of partitioning.
      properties:
        fraction:
          type: number
          format: double
          description: "of that, from 0 to 1"
        stage:
          type: string
          description: what is being done
      required:
      - fraction
      - stage
    StageView:
      type: object
      description: "One stage: first its removals, then its additions."
      properties:
        add:
          type: array
          description: the links that come
          items:
            $ref: "#/components/schemas/NamedLink"
        checklist:
          type:
          - array
          - "null"
          description: "the same for a person, if the cables are moved by hand"
          items:
            type: string
        commands:
          type: array
          description: "in order, as they are sent; `&lt;ctag&gt;` stands for TL1's\
            \ running number"
          items:
            $ref: "#/components/schemas/CommandView"
        number:
          type: integer
          format: int32
          description: from 1
        remove:
          type: array
          description: the links that go
          items:
            $ref: "#/components/schemas/NamedLink"
        seconds:
          type: number
          format: double
          description: the estimate for its commands
        slowdown:
          type: number
          format: double
          description: "of all-to-all traffic, at its worst in this stage; modelled"
        temporary:
          type: array
          description: those of the added links that a later stage removes
          items:
            $ref: "#/components/schemas/NamedLink"
      required:
      - add
      - commands
      - number
      - remove
      - seconds
      - temporary
    Step:
      type: object
      description: "One step of a search, or several consecutive ones added up."
      properties:
        firstDistance:
          type: integer
          format: int32
          description: the distance from the root of the vertices that send
        frontierVertices:
          type: integer
          format: int64
          description: how many vertices send
        lastDistance:
          type: integer
          format: int32
          description: "the same as `firstDistance`, unless the search was too long\
            \ to list each step"
        messages:
          type: integer
          format: int64
          description: those that go from one part to another
        seconds:
          type: array
          description: "the modelled time on each topology, in the order of the request"
          items:
            type: number
            format: double
      required:
      - firstDistance
      - frontierVertices
      - lastDistance
      - messages
      - seconds
    StopReason:
      type: string
      enum:
      - lower-bound
      - no-rewiring-pays
      - converged
      - nothing-to-change
      - time-limit
      - evaluation-limit
      - cancelled
    Strategy:
      type: string
      enum:
      - staged
      - four-step
    SwitchLayout:
      type: object
      description: A packet switch.
      properties:
        guid:
          type: string
          description: "its node GUID in hexadecimal, which decides the order in which\
            \ OpenSM visits it"
        name:
          type: string
          description: unique among the switches
        uplinks:
          type:
          - array
          - "null"
          description: the ports whose cables can be moved
          items:
            $ref: "#/components/schemas/UplinkLayout"
      required:
      - name
    Terms:
      type: object
      description: What a machine asks of a pool.
      properties:
        gpuCount:
          type: integer
          format: int32
        leaseSeconds:
          type: integer
          format: int32
        machine:
          $ref: "#/components/schemas/Machine"
          description: "its memory is needed on each GPU, and its transfers spread\
            \ evenly over them"
        priority:
          type: integer
          format: int32
          description: higher goes first in the queue; it never takes a GPU from anyone
      required:
      - gpuCount
      - leaseSeconds
      - machine
      - priority
    TokenRequest:
      type: object
      description: A token to be made.
      properties:
        expiresAt:
          type: string
          format: date-time
          description: by default never
        name:
          type: string
          description: "unique, and recorded with what the token's holder does"
        replaces:
          type: string
          format: uuid
          description: the id of a token whose GPU leases and idempotency keys this
            one shares; revoke that one afterwards
        role:
          $ref: "#/components/schemas/Role"
          description: "viewer reads; planner also stores, searches and leases; operator\
            \ also rewires and manages tokens"
      required:
      - name
      - role
    TokenView:
      type: object
      description: A named token.
      properties:
        createdAt:
          type: string
          format: date-time
          description: when it was stored
        createdBy:
          type: string
        expiresAt:
          type: string
          format: date-time
        id:
          type: string
          format: uuid
          description: assigned by the service
        lastUsedAt:
          type: string
          format: date-time
          description: to within ten minutes
        name:
          type: string
          description: "a label of your choice, which need not be unique"
        role:
          $ref: "#/components/schemas/Role"
        secret:
          type: string
          description: what to send after "Bearer"; only in the answer that creates
            the token
      required:
      - createdBy
      - role
    TopologyFormat:
      type: string
      enum:
      - edge-list
    TopologyRequest:
      type: object
      description: A design of your own.
      properties:
        clusterId:
          type: string
          format: uuid
          description: "the cluster, at its newest revision"
        lanes:
          type: integer
          format: int32
          description: "for tuned routing: the virtual lanes that the tables may use;\
            \ by default 1"
        links:
          type: array
          description: the switch-to-switch cables; the cluster's fixed ones are added
          items:
            $ref: "#/components/schemas/NamedLink"
        name:
          type: string
          description: a label of your choice
        placement:
          type:
          - array
          - "null"
          description: the server of each row of a traffic matrix; by default row
            r runs on the r-th
          items:
            type: string
        routing:
          $ref: "#/components/schemas/RoutingEngine"
          description: by default the cluster's
        trafficMatrixId:
          type: string
          format: uuid
          description: "for tuned routing: the traffic that the tables are fitted\
            \ to"
      required:
      - clusterId
      - links
    TopologyTiming:
      type: object
      description: The communication time on one topology.
      properties:
        estimateSeconds:
          type: number
          format: double
          description: "the single estimate that a search minimises: every cut edge's\
            \ messages, all at once"
        meanSeconds:
          type: number
          format: double
          description: "the steps of one traversal added up, averaged over the roots"
        name:
          type: string
          description: "its label when it was rehearsed, such as `torus-2d baseline`"
        topologyId:
          type: string
          format: uuid
          description: the topology
        totalSeconds:
          type: number
          format: double
          description: the same added up over the roots
      required:
      - estimateSeconds
      - meanSeconds
      - topologyId
      - totalSeconds
    TopologyView:
      type: object
      description: "One way to cable and route a cluster, and where the job's rows\
        \ run."
      properties:
        clusterId:
          type: string
          format: uuid
          description: the cluster
        clusterRevision:
          type: integer
          format: int32
          description: the revision that it was made for
        createdAt:
          type: string
          format: date-time
          description: when it was stored
        enlargedCluster:
          $ref: "#/components/schemas/ClusterDescription"
          description: the hardware of a baseline that needs more switches than the
            cluster has
        id:
          type: string
          format: uuid
          description: assigned by the service
        links:
          type: array
          description: "all switch-to-switch cables, the fixed ones included"
          items:
            $ref: "#/components/schemas/NamedLink"
        name:
          type: string
          description: "a label of your choice, which need not be unique"
        placement:
          type:
          - array
          - "null"
          description: the server of each row of the traffic matrix; absent when row
            r runs on the r-th
          items:
            type: string
        routing:
          $ref: "#/components/schemas/RoutingEngine"
          description: the engine that it was made for
      required:
      - clusterId
      - clusterRevision
      - links
      - routing
    TradeOff:
      type: object
      description: What more changes of links buy.
      properties:
        searches:
          type: array
          description: "the one asked about, then up to 49 others, newest first; none\
            \ if it has no start"
          items:
            $ref: "#/components/schemas/TradeOffPoint"
      required:
      - searches
    TradeOffPoint:
      type: object
      description: One search's answer to the problem.
      properties:
        maxLinkChanges:
          type: integer
          format: int32
          description: "its cap, if it has one"
        rewiring:
          $ref: "#/components/schemas/RewiringAdvice"
          description: what it takes to get there from the start
        searchId:
          type: string
          format: uuid
          description: the search
        seconds:
          type: number
          format: double
          description: the modelled time of that design
        status:
          $ref: "#/components/schemas/JobStatus"
          description: where it stands
        topologyId:
          type: string
          format: uuid
          description: "its design, once it has one"
      required:
      - searchId
      - status
    Traffic:
      type: string
      enum:
      - live
      - drained
    TrafficMatrixView:
      type: object
      description: A stored traffic matrix.
      properties:
        createdAt:
          type: string
          format: date-time
          description: when it was stored
        endpoints:
          type: integer
          format: int32
          description: "its rows, which are ranks or servers"
        flows:
          type: integer
          format: int32
          description: the ordered pairs of endpoints that have traffic
        id:
          type: string
          format: uuid
          description: assigned by the service
        name:
          type: string
          description: "a label of your choice, which need not be unique"
        named:
          type: boolean
          description: whether the endpoints have names
        notes:
          type: array
          description: "what was decided in reading the file, such as a row of totals\
            \ that was left out"
          items:
            type: string
        totalBytes:
          type: number
          format: double
          description: of all flows; the diagonal does not count
      required:
      - endpoints
      - flows
      - named
      - notes
      - totalBytes
    Transcript:
      type: object
      description: "Part of a transcript, oldest first."
      properties:
        items:
          type: array
          description: this page's lines
          items:
            $ref: "#/components/schemas/TranscriptLine"
        nextCursor:
          type:
          - string
          - "null"
          description: pass it as `cursor` for the next page; null on the last
      required:
      - items
    TranscriptLine:
      type: object
      description: "One thing that was sent, seen or decided."
      properties:
        at:
          type: string
          format: date-time
          description: when it was recorded; a command is sent just after
        kind:
          $ref: "#/components/schemas/TranscriptLineKind"
          description: what it is
        number:
          type: integer
          format: int64
          description: rises from line to line
        opticalSwitch:
          type: string
          description: for a command or an answer
        text:
          type: string
          description: never a password
      required:
      - at
      - kind
      - number
      - text
    TranscriptLineKind:
      type: string
      enum:
      - command
      - answer
      - reading
      - phase
      - note
    Transport:
      type: string
      enum:
      - ssh
      - tcp
    TraversalSteps:
      type: object
      description: The steps of one breadth-first search.
      properties:
        root:
          type: string
          description: spelled as in the graph's file
        steps:
          type: array
          description: in their order
          items:
            $ref: "#/components/schemas/Step"
      required:
      - root
      - steps
    TraversalTotal:
      type: object
      description: The steps of one breadth-first search added up.
      properties:
        messages:
          type: integer
          format: int64
          description: those that go from one part to another
        reachedVertices:
          type: integer
          format: int64
          description: the root included
        root:
          type: string
          description: spelled as in the graph's file
        seconds:
          type: array
          description: "on each topology, in the order of the request"
          items:
            type: number
            format: double
        steps:
          type: integer
          format: int32
          description: one more than the distance of the farthest vertex
      required:
      - messages
      - reachedVertices
      - root
      - seconds
      - steps
    UplinkLayout:
      type: object
      description: A port whose cable can be moved.
      properties:
        gbps:
          type: number
          format: double
          description: by default the cluster's `linkGbps`. A cable runs at the speed
            of its slower end.
        opticalPort:
          type: integer
          format: int32
          description: the duplex port at which its fibre ends; absent if it is cabled
            by hand
        opticalSwitch:
          type: string
          description: by default the cluster's `opticalSwitch`
        port:
          type: integer
          format: int32
          description: "as printed on the switch, from 1"
      required:
      - port
    WaitingRequest:
      type: object
      description: An allocation in the queue.
      properties:
        allocationId:
          type: string
          format: uuid
        gpuCount:
          type: integer
          format: int32
        machine:
          type: string
        overdue:
          type: boolean
        owner:
          type: string
        priority:
          type: integer
          format: int32
        reason:
          type: string
      required:
      - allocationId
      - gpuCount
      - machine
      - overdue
      - owner
      - priority
      - reason
  securitySchemes:
    token:
      scheme: bearer
      type: http
