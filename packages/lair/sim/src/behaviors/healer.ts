import {
  defineBehavior,
  distance,
  field,
  hold,
  moveTo,
  pass,
  unitFormula,
  type UnitView,
} from '../plugins/index.ts';

const health = (unit: UnitView) => unit.hp / unit.maxHp;

/** Tends its allies. */
export const healer = defineBehavior({
  name: 'HEALER',
  description: 'Walks to the worst hurt ally within its aggro range, and heals it when in range.',
  params: {
    amount: unitFormula({ default: 8, min: 0, description: 'The health that it gives.' }),
    every: field.seconds({ default: 1.5, description: 'The time between healings.' }),
  },
  act(self, world, { amount, every }, readyAt) {
    const hurt = world
      .unitsNear(self, self.aggroRange)
      .filter((unit) => unit.side === self.side && unit.id !== self.id && health(unit) < 1);
    if (hurt.length === 0) return pass;
    const patient = hurt.reduce((worst, unit) => (health(unit) < health(worst) ? unit : worst));
    if (distance(self, patient) > self.range) return moveTo(patient);
    if (typeof readyAt === 'number' && world.time < readyAt) return hold;
    return {
      ...hold,
      memory: world.time + every,
      changes: [{ do: 'heal', unit: patient.id, amount: world.roll(amount) }],
    };
  },
});
