export {};

declare module 'fvtt-types/configuration' {
  interface AssumeHookRan {
    ready: never;
  }
  interface SettingConfig {
    'dreadtable.address': string;
    'dreadtable.table': string;
    'dreadtable.written': string;
    'dreadtable.seats': Record<string, string>;
    'dreadtable.keys': Record<string, { token: string; claim?: string }>;
  }
  interface FlagConfig {
    ChatMessage: { dreadtable: { commit: string; about: string[]; action: string; isUndone: boolean } };
    Combat: { dreadtable: { fight: string } };
    Combatant: { dreadtable: { fight: string; uuid: string; place: number } };
  }
  namespace Hooks {
    interface HookConfig {
      'dreadtable.commit': (commit: object, table: object) => void;
    }
  }
}
