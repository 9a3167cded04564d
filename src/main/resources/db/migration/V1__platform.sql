-- Holds no rows. A resource's table starts with "like resource_columns including all".
create table resource_columns (
    id         uuid primary key,
    name       text,
    created_at timestamptz not null
);
create index on resource_columns (created_at, id);

-- What all long work has in common. Each kind adds a table whose id refers to this one.
create table jobs (
    like resource_columns including all,
    kind             text    not null,
    status           text    not null,
    attempt          integer not null default 0,
    crashes          integer not null default 0,
    cancel_requested boolean not null default false,
    started_at       timestamptz,
    ended_at         timestamptz,
    progress         jsonb,
    checkpoint       text,
    problem          jsonb
);
create index on jobs (kind, created_at, id);
create index on jobs (status, kind, created_at, id);

-- db-scheduler's table, once for each queue.
create table compute_tasks (
    task_name            text        not null,
    task_instance        text        not null,
    task_data            bytea,
    execution_time       timestamptz not null,
    picked               boolean     not null,
    picked_by            text,
    last_success         timestamptz,
    last_failure         timestamptz,
    consecutive_failures integer,
    last_heartbeat       timestamptz,
    version              bigint      not null,
    priority             smallint,
    primary key (task_name, task_instance)
);
create index on compute_tasks (execution_time);
create table device_tasks (like compute_tasks including all);

-- The reply's columns are filled in the transaction that inserts the key, so no other sees them empty.
create table idempotency_keys (
    caller       text        not null,
    key          text        not null,
    created_at   timestamptz not null default now(),
    fingerprint  text,
    status       integer,
    location     text,
    body         text,
    primary key (caller, key)
);
create index on idempotency_keys (created_at);

create table tokens (
    like resource_columns including all,
    role          text  not null,
    secret_sha256 bytea not null unique,
    created_by    text  not null,
    -- Its own id, or the caller_id of the token that it replaces.
    caller_id     uuid  not null,
    expires_at    timestamptz,
    last_used_at  timestamptz
);
create unique index on tokens (lower(name));

-- The heap budget of each replica that runs compute jobs, by which any replica admits them.
create table worker_heaps (
    id           uuid primary key,
    budget_bytes bigint      not null,
    live_until   timestamptz not null
);
