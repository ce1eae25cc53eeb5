import type { ExtendEditor } from 'lairsmith';
import type { kinds } from './kinds.ts';

const extend: ExtendEditor<typeof kinds> = (editor) => {
  editor.addPanel({
    label: 'Totals',
    render(element, { content }) {
      const heights = Object.values(content.plants).map(({ height }) => height);
      element.textContent = `${heights.length} plants, ${heights.reduce((a, b) => a + b, 0)} hands in all`;
    },
  });
  editor.addView({
    label: 'Ruler',
    kind: 'plants',
    render: (element, { content }, id) => (element.textContent = '|'.repeat(content.plants[id]?.height ?? 0)),
  });
  editor.addCommand({
    label: 'Double the height',
    keys: ['Ctrl+Shift+H'],
    run() {
      const id = editor.opened?.id ?? '';
      const plant = editor.loaded.content.plants[id];
      if (!plant) throw new Error('Open a plant first.');
      editor.edit('plants', id, [{ op: 'set', path: ['height'], value: 2 * plant.height }]);
    },
  });
  editor.addImporter({
    extensions: ['seed'],
    read(name, bytes) {
      const height = Number(new TextDecoder().decode(bytes));
      editor.open('plants', editor.create('plants', name.replace('.seed', ''), { height }));
    },
  });
};

export default extend;
