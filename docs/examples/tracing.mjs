import { Fetcher } from '@netweir/scheduler';
import { trace } from '@opentelemetry/api';
import { UndiciInstrumentation } from '@opentelemetry/instrumentation-undici';
import { ConsoleSpanExporter, NodeTracerProvider, SimpleSpanProcessor } from '@opentelemetry/sdk-trace-node';

// OpenTelemetry's usual set-up. None of it is particular to netweir.
new NodeTracerProvider({ spanProcessors: [new SimpleSpanProcessor(new ConsoleSpanExporter())] }).register();
new UndiciInstrumentation().enable();

const fetcher = new Fetcher({ globalSlots: 2 });

function check(url) {
  return trace.getTracer('example').startActiveSpan('check', async (span) => {
    try {
      await fetcher.fetch(url);
    } finally {
      span.end();
    }
  });
}

await Promise.all(process.argv.slice(2).map(check));
