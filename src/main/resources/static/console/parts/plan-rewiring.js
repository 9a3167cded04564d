// The way from a topology to a plan.

import { post } from '../api.js';
import { h } from '../dom.js';
import { go } from '../router.js';
import { action } from '../ui/action.js';
import { ask } from '../ui/dialog.js';
import { checkField, fields, numberField, selectField, textField } from '../ui/form.js';
import { disclosure } from '../ui/layout.js';

export function planAction(topologyId, { label = 'Plan a rewiring', look = 'primary', name } = {}) {
  const onSubmit = async (values) =>
    go(`/reconfigurations/${(await post('/reconfigurations', { topologyId, ...values })).id}`);
  return action(label, { role: 'planner', look }, () =>
    ask(
      { title: 'Plan a rewiring', submit: 'Make the plan', onSubmit },
      h('p', 'Planning changes nothing. You see every stage before anything is applied.'),
      textField('name', { label: 'Name', value: name, placeholder: 'Optional' }),
      selectField(
        'traffic',
        [
          ['', 'Live if possible, else drained'],
          ['live', 'Live: jobs keep running'],
          ['drained', 'Drained: fewer stages'],
        ],
        { label: 'Traffic during the rewiring' },
      ),
      disclosure(
        'More options',
        fields(
          numberField('maxSlowdown', { label: 'Most slowdown of live traffic', unit: '×', placeholder: '2, 4 or 8' }),
          selectField(
            'strategy',
            [
              ['', 'Staged'],
              ['four-step', 'The paper’s four steps'],
            ],
            { label: 'Strategy' },
          ),
        ),
        checkField('adopt', { label: 'Take over connections that Lightloom did not make' }),
        checkField('remakeDark', { label: 'Make dark links anew' }),
        checkField('allowDisconnect', { label: 'Separate switches for a moment if nothing else works' }),
      ),
    ),
  );
}
