import { attack, defineBehavior, field, pass } from 'lairsmith/plugin';

export const patient = defineBehavior({
  name: 'patient',
  description: 'Attacks once it has seen an enemy a few times.',
  params: { looks: field.integer({ default: 3, min: 0, description: 'How many times.' }) },
  act(self, world, { looks }, memory) {
    const enemy = world.nearestEnemy(self, self.aggroRange);
    const seen = Number(memory ?? 0);
    return enemy ? { ...attack(enemy, seen < looks ? 'none' : 'path'), memory: seen + 1 } : pass;
  },
});
