import { expose } from 'comlink';
import { survey } from './survey.ts';

expose(survey);
