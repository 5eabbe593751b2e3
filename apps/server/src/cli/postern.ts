#!/usr/bin/env node
import { Command } from 'commander';
import { StartupError } from '../startup-error.ts';
import { printRoutes } from './routes.ts';
import { serve } from './serve.ts';

const program = new Command('postern').description('Deliver confidential assessment reports by link.');

program
  .command('serve')
  .description('start the server')
  .action(() => serve());

program
  .command('routes')
  .description('list every procedure and route with its guards, level and limit')
  .option('--json', 'print JSON')
  .action(printRoutes);

try {
  await program.parseAsync();
} catch (error) {
  console.error(error instanceof StartupError ? error.message : error);
  process.exitCode = 1;
}
