export type { PackListing, PacksAnswer, RewriteListing } from './workspace/protocol.ts';
