-- A cluster's row repeats its newest revision.
create table clusters (
    like resource_columns including all,
    revision            integer not null,
    description         jsonb   not null,
    size                jsonb   not null,
    current_topology_id uuid,
    heap_bytes          bigint  not null
);

create table cluster_revisions (
    id          uuid    not null references clusters on delete cascade,
    revision    integer not null,
    description jsonb   not null,
    heap_bytes  bigint  not null,
    primary key (id, revision)
);

create table topologies (
    like resource_columns including all,
    cluster_id       uuid    not null references clusters,
    cluster_revision integer not null,
    routing          text    not null,
    links            jsonb   not null,
    placement        text[],
    row_names        text[]  not null,
    enlarged_cluster jsonb,
    heap_bytes       bigint  not null
);
create index on topologies (cluster_id);

alter table clusters add foreign key (current_topology_id) references topologies on delete set null;
create index on clusters (current_topology_id);

-- Tuned, or from a dump. A byte for each destination and switch; lanes is empty if all routes share one.
create table forwarding_tables (
    id    uuid  primary key references topologies on delete cascade,
    ports bytea not null,
    lanes bytea not null
);
