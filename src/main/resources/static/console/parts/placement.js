// A search's traffic before and after it was placed.

import { get, post } from '../api.js';
import { fill, h } from '../dom.js';
import { follow } from '../live.js';
import { heatMaps } from '../pictures/heat-map.js';
import { href } from '../router.js';
import { action } from '../ui/action.js';
import { card, later, notice } from '../ui/layout.js';

export function placementCard(search, signal) {
  const { request, result } = search;
  const mapOf = (matrixId, topologyId) => get(`/traffic-matrices/${matrixId}/heat-map`, { topologyId }, signal);
  const tools = h('div.actions');
  const place = h('div');
  const show = (before) =>
    fill(
      place,
      later(async () => {
        const after = [
          before ? 'After: as placed, by switch' : 'As placed, by switch',
          await mapOf(result.trafficMatrixId, result.topologyId),
        ];
        return heatMaps(before ? [[before.caption, await mapOf(await before.matrixId())], after] : [after], signal);
      }),
    );

  /** A graph has no matrix until it is partitioned. The key makes every visit use the same partition. */
  async function compareWithCyclic() {
    const { graphId, parts, bytesPerEdge } = await get(`/partitions/${result.partitionId}`, {}, signal);
    const body = { name: 'cyclic, for comparison', graphId, parts, bytesPerEdge, partitioner: 'cyclic' };
    const { id } = await post('/partitions', body, { 'Idempotency-Key': `cyclic-for-${search.id}` });
    const cyclic = await follow(`/partitions/${id}`, signal, () => {});
    fill(tools, !cyclic.result && notice('bad', cyclic.problem?.detail ?? 'The partition was cancelled.'));
    if (cyclic.result) show({ caption: 'Before: a cyclic partition', matrixId: () => cyclic.result.trafficMatrixId });
  }

  if (request.graphId) {
    // On some of the servers, the result's parts include empty ones, which a cyclic partition would fill.
    fill(tools, !request.servers && action('Compare with a cyclic partition', { role: 'planner' }, compareWithCyclic));
    show(null);
  } else if (request.partitionId) {
    const matrixId = async () => (await get(`/partitions/${request.partitionId}`, {}, signal)).result.trafficMatrixId;
    show({ caption: 'Before: the given partition', matrixId });
  } else if (request.placement === 'optimize') {
    show({ caption: 'Before: as uploaded', matrixId: () => result.trafficMatrixId });
  } else {
    fill(
      tools,
      h(
        'a',
        { href: href('/searches/new', { like: search.id, placement: 'optimize' }) },
        'No rank could move. Search again and let them',
      ),
    );
    show(null);
  }
  const note = 'Senders run down, receivers across. Traffic near the diagonal stays within a switch.';
  return card({ title: 'Traffic and placement', note, tools }, place);
}
