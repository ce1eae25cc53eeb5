export type { PackListing, PacksAnswer } from './workspace/protocol.ts';
