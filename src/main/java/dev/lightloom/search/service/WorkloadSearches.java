package dev.lightloom.search.service;

import dev.lightloom.fabric.service.ClusterRevision;
import dev.lightloom.platform.job.JobRun;
import dev.lightloom.search.Problem;
import dev.lightloom.search.store.SearchEntity;

/** What differs between searching for traffic matrices and for a graph. */
interface WorkloadSearches {
    /** The problem without its flows. Making it refuses an impossible request, and one that no worker has room for. */
    Problem preview(SearchEntity search, ClusterRevision revision);

    /** Searches, and finishes the job with the result. */
    void run(SearchEntity search, ClusterRevision revision, JobRun<SearchEntity> run);
}
