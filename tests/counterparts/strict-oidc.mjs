// An authorization server that ends a grant when one of its refresh tokens is used twice.
// Usage: node strict-oidc.mjs PORT TOKEN_LIFE_SECONDS REDIRECT_URI
import { once, EventEmitter } from 'node:events';
import Provider from 'oidc-provider';

const [port, life, redirectUri] = process.argv.slice(2);
const provider = new Provider(`http://127.0.0.1:${port}`, {
  clients: [{
    client_id: 'automaton',
    client_secret: 'secret',
    redirect_uris: [redirectUri],
    grant_types: ['authorization_code', 'refresh_token'],
  }],
  ttl: { AccessToken: Number(life) },
  // An expiry is rounded down to a whole second. With this, no token dies before its stated life is over.
  clockTolerance: 1,
  rotateRefreshToken: true,
  issueRefreshToken: () => true,
  pkce: { required: () => true },
});

const record = { refreshes: [], refusals: [], revokedGrants: 0, rejectedCalls: 0, held: 0 };
const accessTokens = [];
const releases = new EventEmitter();
let holdNext;

provider.on('grant.error', (_, error) => record.refusals.push(error.error_detail ?? error.message));
provider.on('grant.revoked', () => record.revokedGrants++);
provider.on('userinfo.error', () => record.rejectedCalls++);
provider.on('grant.success', ({ oidc }) => {
  accessTokens.push(oidc.entities.AccessToken);
  if (oidc.params.grant_type === 'refresh_token') record.refreshes.push(oidc.account.accountId);
});

const controls = {
  '/control/record': () => {},
  '/control/end-access-tokens': () => Promise.all(accessTokens.splice(0).map((token) => token.destroy())),
  '/control/hold-request': () => { holdNext = 'request'; },
  '/control/hold-reply': () => { holdNext = 'reply'; },
  '/control/release': () => releases.emit('release'),
};

async function hold() {
  record.held++;
  await once(releases, 'release');
  record.held--;
}

provider.use(async (ctx, next) => {
  if (ctx.path in controls) {
    await controls[ctx.path]();
    ctx.body = record;
    return;
  }
  if (ctx.path !== '/token') return next();
  const stage = holdNext;
  holdNext = undefined;
  if (stage === 'request') await hold();
  await next();
  if (stage === 'reply') await hold();
});

provider.listen(Number(port), '127.0.0.1');
