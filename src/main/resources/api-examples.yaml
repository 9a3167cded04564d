# The examples in the OpenAPI document; DemoTest runs every one. A key is an operation, or the start of a path for all
# operations under it. Placeholders are the ids of the demo's resources.

/clusters: {id: "${cluster}", revision: 1}
POST /clusters:
  body: {name: paper, switches: 16, serversPerSwitch: 4, uplinksPerSwitch: 4, linkGbps: 2.5}
PUT /clusters/{id}:
  body: {switches: 16, serversPerSwitch: 4, uplinksPerSwitch: 4, linkGbps: 2.5, routing: lash, lanes: 8}

/topologies: {id: "${search/topology}"}
GET /topologies/{id}/lanes: {id: "${tuned-search/topology}"}
POST /topologies:
  body:
    name: a tree
    clusterId: "${cluster}"
    links:
      - {a: {switch: s0, port: 5}, b: {switch: s1, port: 5}}
      - {a: {switch: s0, port: 6}, b: {switch: s2, port: 5}}
      - {a: {switch: s0, port: 7}, b: {switch: s3, port: 5}}
      - {a: {switch: s0, port: 8}, b: {switch: s4, port: 5}}
      - {a: {switch: s1, port: 6}, b: {switch: s5, port: 5}}
      - {a: {switch: s1, port: 7}, b: {switch: s6, port: 5}}
      - {a: {switch: s1, port: 8}, b: {switch: s7, port: 5}}
      - {a: {switch: s2, port: 6}, b: {switch: s8, port: 5}}
      - {a: {switch: s2, port: 7}, b: {switch: s9, port: 5}}
      - {a: {switch: s2, port: 8}, b: {switch: s10, port: 5}}
      - {a: {switch: s3, port: 6}, b: {switch: s11, port: 5}}
      - {a: {switch: s3, port: 7}, b: {switch: s12, port: 5}}
      - {a: {switch: s3, port: 8}, b: {switch: s13, port: 5}}
      - {a: {switch: s4, port: 6}, b: {switch: s14, port: 5}}
      - {a: {switch: s4, port: 7}, b: {switch: s15, port: 5}}
POST /evaluations:
  body: {topologyId: "${paper-search/topology}", trafficMatrixId: "${partition/traffic}", explain: true}

/traffic-matrices: {id: "${partition/traffic}"}
POST /traffic-matrices:
  body: |
    source,target,bytes
    0,5,4000000
    5,9,2500000
    9,0,1000000

/graphs: {id: "${graph}"}
POST /graphs:
  format: edge-list
  body: |
    0 1
    1 2
    2 0
    2 3
POST /graphs/generated:
  body: {model: graph500, scale: 14, edgeFactor: 16, seed: 1}

/partitions: {id: "${partition}"}
POST /partitions:
  body: {graphId: "${graph}", parts: 64, partitioner: cyclic}

/searches: {id: "${search}"}
POST /searches:
  body: {clusterId: "${cluster}", trafficMatrixId: "${partition/traffic}", placement: optimize, timeLimitSeconds: 5}

GET /searches/{id}/trade-off: {id: "${nearby-search}"}

POST /rehearsals:
  body: {partitionId: "${partition}", topologyIds: ["${paper-search/topology}", "${paper-search/torus-2d}"], roots: 8}

GET /clusters/{id}/live-topology: {id: "${optical-cluster}"}
GET /clusters/{id}/reconfigurations: {id: "${optical-cluster}"}
GET /reconfigurations/{id}: {id: "${rewiring}"}
GET /reconfigurations/{id}/events: {id: "${rewiring}"}
GET /reconfigurations/{id}/transcript: {id: "${rewiring}"}
POST /reconfigurations:
  body: {name: back to the torus, topologyId: "${torus}", adopt: true}
POST /reconfigurations/{id}/apply:
  body: {traffic: live}

POST /clusters/imports:
  routing: minhop
  body: |
    SW 1 1 0x0002c90300000a00 4x HDR - CA 3 1 0x0002c90300000b01 ( 'leaf-a' - 'node01 mlx5_0' )
    SW 1 9 0x0002c90300000a00 4x HDR - SW 2 9 0x0002c90300000a80 ( 'leaf-a' - 'leaf-b' )
    SW 2 1 0x0002c90300000a80 4x HDR - CA 4 1 0x0002c90300000b02 ( 'leaf-b' - 'node02 mlx5_0' )
    SW 2 9 0x0002c90300000a80 4x HDR - SW 1 9 0x0002c90300000a00 ( 'leaf-b' - 'leaf-a' )
    CA 3 1 0x0002c90300000b01 4x HDR - SW 1 1 0x0002c90300000a00 ( 'node01 mlx5_0' - 'leaf-a' )
    CA 4 1 0x0002c90300000b02 4x HDR - SW 2 1 0x0002c90300000a80 ( 'node02 mlx5_0' - 'leaf-b' )
POST /topologies/imports:
  clusterId: "${cluster}"
  body: "0 1\n0 2\n0 3\n0 4\n1 5\n1 6\n1 7\n2 8\n2 9\n2 10\n3 11\n3 12\n3 13\n4 14\n4 15\n"
GET /topologies/{id}/exports/{format}: {format: svg}
GET /topologies/{id}/flows: {id: "${torus}", switch: s0, port: 5, trafficMatrixId: "${partition/traffic}"}
GET /traffic-matrices/{id}/heat-map: {topologyId: "${same-partition-search/topology}", bins: 16}
/gpu-pools: {poolId: "${gpu-pool}"}
GET /gpu-pools/{id}: {id: "${gpu-pool}"}
GET /gpu-pools/{id}/history: {id: "${gpu-pool}"}
POST /gpu-pools:
  body: {name: lab, gpus: 8}
POST /gpu-pools/{poolId}/allocations:
  body: {machine: h6, applications: [{bytesPerSecond: 200000, transferBytes: 4000}]}
GET /gpu-pools/{poolId}/allocations/{id}: {id: "${gpu-pool/h0}"}
POST /gpu-pools/{poolId}/rebalances:
  body: {maxMoves: 10}
