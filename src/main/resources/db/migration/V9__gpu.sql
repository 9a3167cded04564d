-- Every decision on a pool locks its row, so decisions take turns over all replicas.
create table gpu_pools (
    like resource_columns including all,
    settings         jsonb   not null,
    -- Counts the changes that outdate a rebalance plan.
    version          bigint  not null default 0,
    -- Counts the writes.
    revision         bigint  not null default 0,
    -- New with every write. Unlike a count, it cannot come up again after a rollback, so a cache can rely on it.
    stamp            uuid    not null default gen_random_uuid(),
    live_allocations integer not null default 0
);

create table gpu_devices (
    pool_id           uuid    not null references gpu_pools on delete cascade,
    name              text    not null,
    position          integer not null,
    description       jsonb   not null,
    state             text    not null default 'IN_SERVICE',
    memory_mib        bigint  not null,
    places            integer not null,
    -- Only count_gpu_holders writes these three.
    holders           integer not null default 0 check (holders >= 0),
    exclusive_holders integer not null default 0,
    used_mib          bigint  not null default 0,
    overfilled        boolean not null generated always as
        (holders > places or used_mib > memory_mib or (exclusive_holders > 0 and holders > 1)) stored,
    primary key (pool_id, name)
);
create index on gpu_devices (pool_id) where state <> 'IN_SERVICE';

-- The body is the whole allocation. The columns drawn from it are those that are searched or checked.
create table gpu_allocations (
    like resource_columns including all,
    pool_id    uuid    not null references gpu_pools on delete cascade,
    body       jsonb   not null,
    -- When time alone will change it: a lease runs out, or a waiting request becomes overdue.
    due_at     timestamptz,
    heap_bytes bigint  not null,
    -- The pool's revision when this was last written.
    revision   bigint  not null default 0,
    status     text    not null generated always as (body ->> 'status') stored,
    live       boolean not null generated always as (body ->> 'status' <> 'RELEASED') stored,
    owner_id   text    not null generated always as (body #>> '{owner,id}') stored,
    machine    text    not null generated always as (body #>> '{terms,machine,name}') stored,
    gpus       jsonb   not null generated always as (body -> 'gpus') stored,
    exclusive  boolean not null generated always as (coalesce(body ->> 'method' = 'PCIE_OVER_ETHERNET', false)) stored,
    memory_mib bigint  not null generated always as (coalesce((body #>> '{terms,machine,memoryMib}')::bigint, 0)) stored,
    constraint all_gpus_or_none check (jsonb_array_length(gpus) =
        case when status in ('ACTIVE', 'EXPIRED') then (body #>> '{terms,gpuCount}')::integer else 0 end)
);
create index on gpu_allocations (pool_id, created_at, id);
create index on gpu_allocations (pool_id, status, created_at, id);
create index on gpu_allocations (pool_id, revision);
create index on gpu_allocations (pool_id, created_at, id) where live;
create index on gpu_allocations (due_at) where due_at is not null;

-- A GPU's counts follow from the allocations alone, so none can stay taken after its holder has gone.
create function count_gpu_holders(allocation gpu_allocations, sign integer) returns void language plpgsql as $$
declare
    gpu text;
begin
    for gpu in select distinct jsonb_array_elements_text(allocation.gpus) loop
        update gpu_devices
        set holders           = holders + sign,
            exclusive_holders = exclusive_holders + sign * allocation.exclusive::integer,
            used_mib          = used_mib + sign * allocation.memory_mib
        where pool_id = allocation.pool_id and name = gpu;
        if not found then
            raise foreign_key_violation using message = format('The pool has no GPU %s', gpu);
        end if;
    end loop;
end $$;

create function follow_gpu_allocation() returns trigger language plpgsql as $$
begin
    if tg_op = 'DELETE' then
        if old.gpus <> '[]' then
            raise check_violation using message = format('The allocation %s still holds GPUs', old.id);
        end if;
    elsif (old.pool_id, old.gpus, old.exclusive, old.memory_mib)
            is distinct from (new.pool_id, new.gpus, new.exclusive, new.memory_mib) then
        if (select count(*) <> count(distinct gpu) from jsonb_array_elements(new.gpus) gpu) then
            raise check_violation using message = format('The allocation %s names a GPU twice', new.id);
        end if;
        perform count_gpu_holders(old, -1), count_gpu_holders(new, 1);
    end if;
    return null;
end $$;

create trigger holders_follow_allocations after insert or update or delete on gpu_allocations
    for each row execute function follow_gpu_allocation();

create function refuse_overfilled_gpu() returns trigger language plpgsql as $$
begin
    if (select overfilled from gpu_devices where pool_id = new.pool_id and name = new.name) then
        raise check_violation using message = format('The GPU %s would be overfilled or given out twice', new.name);
    end if;
    return null;
end $$;

-- Checked at commit, since two allocations that trade GPUs overlap in between.
create constraint trigger never_overfilled after update on gpu_devices deferrable initially deferred
    for each row when (new.overfilled) execute function refuse_overfilled_gpu();

create table gpu_decisions (
    pool_id uuid  not null references gpu_pools on delete cascade,
    number  bigint generated always as identity,
    body    jsonb not null,
    primary key (pool_id, number)
);

create table gpu_rebalances (
    like resource_columns including all,
    pool_id      uuid   not null references gpu_pools on delete cascade,
    pool_version bigint not null,
    plan         jsonb  not null,
    heap_bytes   bigint not null,
    applied_at   timestamptz
);
create index on gpu_rebalances (pool_id, created_at, id);
