import { ApiError, request } from '../api.js';
import { h } from '../dom.js';
import { reload } from '../router.js';
import { beginSession, session } from '../session.js';
import { field, form, showError } from '../ui/form.js';
import { notice } from '../ui/layout.js';

export function signInPage() {
  const input = h('input', { name: 'token', type: 'password', required: true, autofocus: true, autocomplete: 'off' });
  const onSubmit = async ({ token = '' }) => {
    try {
      // A header could not carry it.
      if (/[^ -~]/.test(token)) throw new ApiError(401, 'The token has characters that no token has. Copy it again.');
      beginSession(token, await (await request('GET', '/me', { token })).json());
    } catch (error) {
      showError(input, error.message);
      return;
    }
    await reload();
  };
  return h(
    'div.card.sign-in',
    h('h1', 'Sign in'),
    session.farewell && notice('warn', session.farewell),
    form(
      { submit: 'Sign in', onSubmit },
      field(input, {
        label: 'Token',
        hint: ['The first one is in ', h('code', '~/.lightloom/admin.token'), '. It is kept until you close this tab.'],
      }),
    ),
  );
}
