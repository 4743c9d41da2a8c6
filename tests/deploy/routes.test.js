// The ways in from outside: an Ingress, or routes for a Gateway.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { repository } from '../support/server.js';
import { FULL, GATEWAY, INGRESS, objectsOf, render, rendered } from './support/chart.js';

const GRPC_ROUTE = `${GATEWAY},gateway.grpcHost=grpc.example.org`;
/** Validators that are generated from Gateway API's own types. tests/deploy/run installs them. */
const SCHEMAS = `${repository}/target/gateway-api/node_modules/@kubernetes-models/gateway-api/_schemas`;

/** The validators pass over a field that they do not know, so a field that they never read is a complaint too. */
async function complaints(route) {
  const { validate } = await import(`${SCHEMAS}/IoK8sSigsGatewayApiApisV1${route.kind}.js`);
  const unread = new Set();
  const watched = (value, path) => {
    if (typeof value !== 'object') return value;
    if (Array.isArray(value)) return value.map((item, index) => watched(item, `${path}/${index}`));
    const fields = Object.entries(value).map(([key, field]) => [key, watched(field, `${path}/${key}`)]);
    for (const [key] of fields) unread.add(`${path}/${key}`);
    const get = (target, key) => (unread.delete(`${path}/${String(key)}`), target[key]);
    return new Proxy(Object.fromEntries(fields), { get });
  };
  validate(watched(route, ''));
  return [...new Set((validate.errors ?? []).map(({ instancePath }) => instancePath)), ...unread];
}

test('the routes fit Gateway API’s schemas, and name ports that the Services have', async () => {
  const objects = objectsOf(render(...FULL));
  const routes = [objects['HTTPRoute/web'], objects['GRPCRoute/grpc']];
  for (const route of routes) assert.deepEqual(await complaints(route), []);

  const backends = routes.flatMap(({ spec }) => spec.rules.flatMap(({ backendRefs }) => backendRefs));
  const services = ['bridge', 'session', 'rules'].map((name) => objects[`Service/${name}`]);
  assert.deepEqual(
    backends,
    services.map(({ metadata, spec }) => ({ name: metadata.name, port: spec.ports[0].port })),
  );

  Object.assign(routes[0].spec.rules[0], { timeouts: { request: 'never' }, backends: 1 });
  assert.deepEqual(await complaints(routes[0]), ['/spec/rules/0/timeouts/request', '/spec/rules/0/backends']);
});

test('a Gateway is told which Services take websockets and gRPC, and gRPC has a host of its own', () => {
  const objects = rendered(GRPC_ROUTE);
  assert.deepEqual(
    ['bridge', 'session', 'rules'].map((name) => objects[`Service/${name}`].spec.ports[0].appProtocol),
    ['kubernetes.io/ws', 'kubernetes.io/h2c', 'kubernetes.io/h2c'],
  );
  assert.equal(rendered(GATEWAY)['GRPCRoute/grpc'], undefined);
  assert.throws(() => rendered(GATEWAY, 'gateway.grpcHost=table.example.org'), /must differ from gateway.host/);
});

test('the rules need a key wherever an Ingress or a Gateway exposes them', () => {
  const holders = (...values) =>
    Object.entries(rendered(...values))
      .filter(([, it]) => JSON.stringify(it).includes('DREADTABLE_RULES_KEY'))
      .map(([name]) => name);
  for (const values of [[], [INGRESS, 'ingress.grpc.enabled=false'], [GATEWAY]])
    assert.deepEqual(holders(...values), []);
  for (const values of [[INGRESS], [INGRESS, 'rulesKey=null'], [GRPC_ROUTE], ['rulesKey.name=own']])
    assert.deepEqual(holders(...values), ['Deployment/bridge', 'Deployment/rules', 'Deployment/session']);
});

test('a controller in any namespace may call gRPC, but only where it is exposed', () => {
  const strangers = (...values) => {
    const objects = rendered(...values);
    const peers = (name) => objects[`NetworkPolicy/${name}`].spec.ingress[0].from;
    return ['session', 'rules', 'redis'].map((name) => peers(name).filter((it) => it.namespaceSelector));
  };
  const anyone = [{ namespaceSelector: {} }];
  assert.deepEqual(strangers(GATEWAY), [[], [], []]);
  for (const values of [INGRESS, GRPC_ROUTE]) assert.deepEqual(strangers(values), [anyone, anyone, []]);
});

test('an Ingress of another class has nothing of ingress-nginx', () => {
  const scheme = 'service.grpcAnnotations.example\\.org/scheme=h2c';
  const objects = rendered(INGRESS, 'ingress.className=traefik', scheme);
  assert.doesNotMatch(JSON.stringify(objects), /nginx|ImplementationSpecific/);
  assert.deepEqual(
    ['bridge', 'session'].map((name) => objects[`Service/${name}`].metadata.annotations),
    [undefined, { 'example.org/scheme': 'h2c' }],
  );
});

test('ingress-nginx gets its annotations, which values can change or remove', () => {
  const own = (setting) => `ingress.annotations.nginx\\.ingress\\.kubernetes\\.io/${setting}`;
  const objects = rendered(
    INGRESS,
    'ingress.className=nginx',
    own('proxy-body-size=1m'),
    own('proxy-send-timeout=null'),
  );
  assert.deepEqual(objects['Ingress/grpc'].metadata.annotations, {
    'nginx.ingress.kubernetes.io/backend-protocol': 'GRPC',
    'nginx.ingress.kubernetes.io/proxy-body-size': '1m',
    'nginx.ingress.kubernetes.io/proxy-read-timeout': '3600',
  });
});
