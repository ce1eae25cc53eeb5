import { html, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import '../forms/form-view.ts';
import { generatedRooms } from '../generators/levels-view.ts';
import '../layouts/gallery.ts';
import '../layouts/layout-view.ts';
import type { Session } from '../session/session.ts';
import '../table/table-view.ts';
import '../text/text-view.ts';
import '../waves/waves-view.ts';

/** One way to show what is open. */
export interface View {
  label: string;
  /** It shows the text itself, and so works while the file does not parse. */
  isText?: boolean;
  /** Gives nothing when it does not suit what is open. */
  render(session: Session): TemplateResult | false | undefined;
}

/** The views in the middle of the editor. Those that suit what is open become its tabs, the first by default. */
export const VIEWS: readonly View[] = [
  {
    label: 'Layout',
    render: (session) =>
      session.definition?.kind.name === 'layouts' &&
      html`<ls-layout .session=${session} .definition=${session.definition}></ls-layout>`,
  },
  {
    label: 'Timeline',
    render: (session) =>
      session.definition?.kind.name === 'waves' &&
      html`<ls-waves .session=${session} .definition=${session.definition}></ls-waves>`,
  },
  {
    label: 'Form',
    render: (session) =>
      session.definition && html`<ls-form .session=${session} .definition=${session.definition}></ls-form>`,
  },
  {
    label: 'Levels',
    render: (session) =>
      generatedRooms(session.definition).length > 0 &&
      html`<ls-levels .session=${session} .definition=${session.definition}></ls-levels>`,
  },
  {
    label: 'Gallery',
    render: (session) =>
      session.target.at === 'kind' &&
      session.target.kind === 'layouts' &&
      html`<ls-gallery .session=${session}></ls-gallery>`,
  },
  {
    label: 'Table',
    render: (session) =>
      session.target.at === 'kind' &&
      html`<ls-table .session=${session} kind=${session.target.kind}></ls-table>`,
  },
  {
    label: 'Text',
    isText: true,
    render(session) {
      const { target, definition } = session;
      const file = target.at === 'file' ? target.file : (definition?.own ?? definition?.origin)?.file;
      const position = () =>
        target.at === 'file' ? target.position : definition && session.positionOf(definition);
      return (
        file &&
        html`<ls-text
          .session=${session}
          .file=${file}
          .position=${guard([target, file.pack], position)}
        ></ls-text>`
      );
    },
  },
];
