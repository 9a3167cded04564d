-- The primary key is what keeps two clusters from owning one optical port.
create table optical_ports (
    optical_switch text    not null,
    port           integer not null,
    cluster_id     uuid    not null references clusters on delete cascade,
    switch_name    text    not null,
    switch_port    integer not null,
    -- The newest revision does without it, but a circuit still joins it to a port in use.
    retired        boolean not null,
    primary key (optical_switch, port)
);
create index on optical_ports (cluster_id);

-- The circuits that Lightloom has made, was about to make, or has adopted. It removes no others.
create table optical_circuits (
    optical_switch text    not null,
    a              integer not null,
    b              integer not null,
    primary key (optical_switch, a, b),
    foreign key (optical_switch, a) references optical_ports on delete cascade,
    foreign key (optical_switch, b) references optical_ports on delete cascade
);
create index on optical_circuits (optical_switch, b);

create table reconfigurations (
    id               uuid    primary key references jobs,
    cluster_id       uuid    not null references clusters,
    cluster_revision integer not null,
    topology_id      uuid    not null references topologies,
    from_topology_id uuid    references topologies,
    -- The cluster's current topology when the plan was made.
    assumed_topology_id uuid,
    planned_by       text    not null,
    optical_switches text[]  not null,
    summary          jsonb   not null,
    approval         jsonb,
    position         jsonb   not null,
    -- Between two topologies, and not acknowledged.
    unresolved       boolean not null,
    difference       jsonb,
    acknowledgement  jsonb
);
create index on reconfigurations (cluster_id);
create index on reconfigurations (topology_id);
create index on reconfigurations (from_topology_id);
create index on reconfigurations (id) where unresolved;

create table reconfiguration_plans (
    id     uuid primary key references reconfigurations on delete cascade,
    plan   text not null,
    stages text not null
);

create table reconfiguration_journal (
    id             uuid        not null references reconfigurations on delete cascade,
    number         bigint      generated always as identity,
    at             timestamptz not null,
    kind           text        not null,
    optical_switch text,
    text           text        not null,
    command        text,
    primary key (id, number)
);
