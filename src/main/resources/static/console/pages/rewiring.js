// A rewiring: the plan to approve, its progress, and what became of it.

import { get } from '../api.js';
import { fill, h } from '../dom.js';
import { follow, isActive, poll } from '../live.js';
import { linkTo, standing } from '../parts/columns.js';
import { differenceLists, driftCard } from '../parts/drift.js';
import { fetchDrawn } from '../parts/loads.js';
import { actionsFor, cautions } from '../parts/rewiring-actions.js';
import { stageViewer } from '../parts/stages.js';
import { transcriptCard } from '../parts/transcript.js';
import { reload } from '../router.js';
import { badge, card, empty, figures, notice, pageHead } from '../ui/layout.js';
import { count, date, factor, payback, time } from '../units.js';
import { title } from '../words.js';

const TRANSCRIPT_MILLISECONDS = 700;

/** The rewiring that was watched to its end, whose switch is then read without being asked. */
let justEnded;

export async function rewiringPage({ id, signal }) {
  const path = `/reconfigurations/${id}`;
  const plan = await get(path, {}, signal);
  const [cluster, { topology, drawing }] = await Promise.all([
    get(`/clusters/${plan.clusterId}`, {}, signal),
    fetchDrawn(plan.topologyId, signal),
  ]);
  const viewer = plan.stages.length > 0 && (await stageViewer(plan, topology, drawing, signal));
  const transcript = !plan.byHand && plan.approval && transcriptCard(id, signal);
  const readNow = justEnded === id;
  justEnded = null;
  if (transcript) transcript.catchUp();
  if (transcript && isActive(plan)) poll(TRANSCRIPT_MILLISECONDS, signal, transcript.catchUp);
  const status = h('span', badge(standing(plan)));
  return [
    pageHead({
      trail: [['#/reconfigurations', 'Rewirings']],
      title: title(plan, 'Rewiring'),
      status,
      facts: [
        linkTo('/clusters', cluster, 'Cluster'),
        ['To ', linkTo('/topologies', topology, 'Topology')],
        `Planned by ${plan.plannedBy}, ${date(plan.createdAt)}`,
      ],
      actions: actionsFor(plan, cluster),
    }),
    isActive(plan) ? liveProgress(plan, path, { viewer, status }, signal) : outcome(plan),
    headline(plan),
    plan.status === 'planned' && cautions(plan),
    plan.difference &&
      differenceLists(plan.difference).some(Boolean) &&
      card(
        {
          title: 'How the switch differs from the start',
          note: plan.contactLost && 'Contact was lost, so this is the last that was seen.',
        },
        differenceLists(plan.difference),
      ),
    card({ title: 'Stages' }, viewer || empty('The cluster has this cabling already.')),
    transcript,
    !plan.byHand && !isActive(plan) && driftCard(plan.clusterId, signal, readNow),
  ];
}

function headline(plan) {
  const took =
    plan.endedAt && plan.startedAt && !plan.byHand && (Date.parse(plan.endedAt) - Date.parse(plan.startedAt)) / 1000;
  const stages = count(plan.stages.length, 'stage');
  const temporary = plan.temporaryLinks ? `, ${plan.temporaryLinks} temporary` : '';
  return figures(
    ['Changes', `+${plan.linksAdded} −${plan.linksRemoved} links`, `${plan.linksKept} kept${temporary}`],
    plan.byHand
      ? ['By hand', stages, 'each with a checklist']
      : took
        ? ['Took', time(took), `${stages}, estimated at ${time(plan.estimatedSeconds)}`]
        : ['Estimated time', time(plan.estimatedSeconds), stages],
    [
      'Jobs may keep running',
      plan.allowsLiveTraffic ? 'Yes' : 'No',
      plan.worstSlowdown != null && `modelled slowdown up to ${factor(plan.worstSlowdown)}`,
    ],
    plan.savedSecondsPerRun != null &&
      plan.stages.length > 0 && [
        'Pays for itself',
        payback(plan.breakEvenRuns),
        `${time(plan.savedSecondsPerRun)} saved per run`,
      ],
  );
}

function outcome(plan) {
  const { approval, acknowledgement } = plan;
  const by = approval ? ` by ${approval.by}, ${date(approval.at)}` : '';
  const what = { applied: `${plan.byHand ? 'Confirmed' : 'Applied'}${by}.`, unchanged: 'Nothing had to change.' }[
    plan.outcome
  ];
  if (plan.status === 'planned') return null;
  if (what) return notice('good', what);
  return notice(
    plan.status === 'failed' ? 'bad' : 'warn',
    h(
      'p',
      plan.problem?.detail ??
        (plan.outcome ? 'It was cancelled, and rolled back.' : 'It was cancelled, and nothing was changed.'),
    ),
    plan.needsOperator &&
      h(
        'p',
        'Its switch takes no other plan until an operator acknowledges this. Read the transcript, mend the cause, acknowledge, and plan again.',
      ),
    acknowledgement && h('p', `Acknowledged by ${acknowledgement.by}, ${date(acknowledgement.at)}.`),
  );
}

function liveProgress(first, path, { viewer, status }, signal) {
  const total = first.stages.length;
  const text = h('p', { role: 'status' });
  const meter = h('progress', { max: total, 'aria-label': 'Stages done' });
  let shown;
  const show = (plan) => {
    const { phase, stage } = plan;
    const doing = {
      checking: 'Checking that the switch is as the plan assumed.',
      advancing: `Stage ${stage} of ${total}.`,
      reverting: `Rolling back: undoing stage ${stage} of ${total}.`,
    }[phase];
    fill(status, badge(plan.status));
    fill(text, doing ?? (plan.status === 'queued' ? 'Waiting for a worker.' : 'Finishing.'));
    if (stage && stage !== shown) {
      meter.value = stage - 0.5;
      viewer.follow((shown = stage));
    }
  };
  show(first);
  follow(path, signal, show).then(() => {
    justEnded = first.id;
    reload();
  });
  return notice('busy', text, meter);
}
