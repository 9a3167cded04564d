package dev.lightloom.fabric.service;

import dev.lightloom.fabric.Cluster;
import java.util.UUID;

/** A cluster has been created or changed, in a transaction that a listener can still refuse. */
public record ClusterRevised(UUID clusterId, Cluster withAllPorts) {}
