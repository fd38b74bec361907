#!/usr/bin/env node
import { createProgram } from '../dist/cli.js';

const words = process.argv.slice(2);
await createProgram().parseAsync(words.length > 0 ? words : ['tour'], { from: 'user' });
