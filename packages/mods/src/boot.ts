import { field, readZip, type PackSource } from '@lairsmith/packs';
import { html, nothing, type TemplateResult } from 'lit';
import { siteFile } from './site-file.ts';
import { checked, fromJson } from './storage/formats.ts';

const packIndex = field.object({ format: field.integer(), packs: field.list(field.string()) });

/** No pack can translate these: they are said when the packs do not come. */
const FAILURE = {
  en: ['The game could not be loaded. Check your connection, and try again.', 'Try again', 'Details'],
  zh: ['無法載入遊戲。請檢查網路連線後再試一次。', '再試一次', '詳細資訊'],
};

async function fetchBytes(path: string): Promise<Uint8Array> {
  try {
    const response = await fetch(siteFile(path), { cache: 'no-cache' });
    if (response.ok) return new Uint8Array(await response.arrayBuffer());
    throw new Error(`${path}: ${response.status} ${response.statusText}`);
  } catch (error) {
    throw error instanceof TypeError ? new Error(`${path} did not arrive.`) : error;
  }
}

/** The packs that a site ships in a folder. */
export async function fetchShipped(folder: string): Promise<PackSource[]> {
  const path = `${folder}/index.json`;
  const index = checked(packIndex, fromJson(new TextDecoder().decode(await fetchBytes(path))));
  if ('format' in index) throw new Error(`${path} has format ${index.format}, of a newer Lairsmith.`);
  if ('problem' in index) throw new Error(`${path} is damaged.`);
  const read = async (name: string) =>
    readZip(await fetchBytes(`${folder}/${encodeURIComponent(name)}`), name);
  return Promise.all(index.value.packs.map(read));
}

/** The page until the packs are loaded, with the reason if they cannot be. */
export function bootScreen(title: string, failure: string | undefined): TemplateResult {
  const [message, retry, details] = navigator.language.startsWith('zh') ? FAILURE.zh : FAILURE.en;
  return html`<div class="boot stack">
    <h1>${title}</h1>
    ${
      failure === undefined
        ? nothing
        : html`<p role="alert" class="danger">${message}</p>
            <button class="primary" @click=${() => location.reload()}>${retry}</button>
            <details class="muted">
              <summary>${details}</summary>
              ${failure}
            </details>`
    }
  </div>`;
}
