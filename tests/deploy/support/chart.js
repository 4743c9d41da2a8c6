// The chart, and what it renders with no cluster.

import { execFileSync } from 'node:child_process';
import { parseAllDocuments } from 'yaml';
import { repository } from '../../support/server.js';

export const CHART = `${repository}/deploy/chart`;
export const FULL = ['--values', `${repository}/tests/deploy/full-values.yaml`];
export const INGRESS = 'ingress.enabled=true,ingress.host=table.example.org';
export const GATEWAY = 'gateway.enabled=true,gateway.host=table.example.org,gateway.parentRefs[0].name=public';

export const run = (command, args, options) =>
  execFileSync(command, args, { encoding: 'utf8', stdio: 'pipe', ...options });
export const render = (...flags) => run('helm', ['template', 'games', CHART, ...flags]);

/** By kind and part, as in `Service/bridge`. */
export const objectsOf = (manifest) =>
  Object.fromEntries(
    parseAllDocuments(manifest)
      .map((it) => it.toJS())
      .filter(Boolean)
      .map((it) => [`${it.kind}/${it.metadata.name.replace('games-dreadtable-', '')}`, it]),
  );

export const rendered = (...values) => objectsOf(render(...values.flatMap((value) => ['--set', value])));

export const podOf = ({ spec }) => (spec.jobTemplate?.spec ?? spec).template.spec;
