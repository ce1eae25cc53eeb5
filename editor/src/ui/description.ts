import { html } from 'lit';

/** A declaration's description for the page, with what stands in backticks as code. */
export const describe = (description: string | undefined): unknown =>
  description?.split('`').map((part, index) => (index % 2 ? html`<code>${part}</code>` : part));

/** A declaration's description for a tooltip, or wherever else there is only plain text. */
export const describePlainly = (description = ''): string => description.replaceAll('`', '');
