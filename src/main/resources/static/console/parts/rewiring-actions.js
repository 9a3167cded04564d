// What can be done with a rewiring in each of its states, and what to know before.

import { post } from '../api.js';
import { h } from '../dom.js';
import { isActive } from '../live.js';
import { reload } from '../router.js';
import { action } from '../ui/action.js';
import { ask, deleteAction } from '../ui/dialog.js';
import { selectField } from '../ui/form.js';
import { details, notice } from '../ui/layout.js';
import { textList } from '../ui/table.js';
import { count, time } from '../units.js';
import { title } from '../words.js';
import { circuitName } from './drift.js';
import { planAction } from './plan-rewiring.js';

export const cautions = (plan) => [
  plan.disconnects && notice('bad', 'This plan separates switches for a moment.'),
  plan.whyNotLive && notice('warn', `Drain the cluster first. ${plan.whyNotLive}`),
  plan.warnings.map((warning) => notice('warn', warning)),
  plan.adopted.length > 0 && notice('warn', textList('Connections that it takes over', plan.adopted.map(circuitName))),
];

/** The operator's steps, by the last part of their path. Each asks first. */
const STEPS = {
  apply: { label: 'Apply…', title: 'Rewire the cluster?', submit: 'Rewire now', look: 'danger', terms: applyTerms },
  cancel: {
    label: 'Cancel and roll back…',
    title: 'Roll this rewiring back?',
    submit: 'Roll back',
    look: 'danger',
    terms: () => h('p', 'The stages done so far are undone in reverse order.'),
  },
  confirm: {
    label: 'Confirm it is done…',
    title: 'Have all stages been cabled?',
    submit: 'Confirm',
    terms: () => h('p', 'Its topology becomes the cluster’s current one. Nothing checks the cables.'),
  },
  acknowledge: {
    label: 'Acknowledge…',
    title: 'Acknowledge this rewiring?',
    submit: 'Acknowledge',
    terms: () => h('p', 'You have seen how the switch was left, and it may take other plans again. No link changes.'),
  },
};

export function actionsFor(plan, cluster) {
  const step = (verb) => {
    const { label, terms, ...wording } = STEPS[verb];
    const onSubmit = ({ traffic }) => post(`/reconfigurations/${plan.id}/${verb}`, traffic && { traffic }).then(reload);
    return action(label, { role: 'operator', look: 'primary' }, () =>
      ask({ ...wording, onSubmit }, terms(plan, cluster)),
    );
  };
  if (isActive(plan)) return step('cancel');
  if (plan.needsOperator) return step('acknowledge');
  if (plan.status === 'planned') {
    return [deleteAction('/reconfigurations', plan.id, { noun: 'plan' }), step(plan.byHand ? 'confirm' : 'apply')];
  }
  if (plan.status !== 'succeeded')
    return [wayBack(plan), planAction(plan.topologyId, { label: 'Plan it again', name: plan.name })];
  return wayBack(plan);
}

/** Only if the cabling may be other than it was. */
const wayBack = ({ fromTopologyId, outcome, acknowledgement }) =>
  fromTopologyId &&
  (outcome === 'applied' || acknowledgement) &&
  planAction(fromTopologyId, { label: 'Plan the way back', look: 'plain' });

function applyTerms(plan, cluster) {
  const answers = [
    ['', 'Choose…'],
    ['drained', 'No: the cluster is drained'],
  ];
  if (plan.allowsLiveTraffic) answers.push(['live', 'Yes: traffic is live']);
  return [
    details(
      ['Cluster', title(cluster, 'Cluster')],
      ['Optical switch', plan.opticalSwitches.join(', ')],
      ['Changes', `${count(plan.linksRemoved, 'link')} removed, ${plan.linksAdded} added`],
      ['Estimated time', time(plan.estimatedSeconds)],
    ),
    cautions(plan),
    selectField('traffic', answers, {
      label: 'Are jobs running?',
      required: true,
      hint: 'If a command fails, the rewiring is rolled back.',
    }),
  ];
}
