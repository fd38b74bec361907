import { createFetch } from '@netweir/fetch';
import { EventSourceParserStream } from 'eventsource-parser/stream';

const fetch = createFetch();
const response = await fetch(process.argv[2], { headers: { accept: 'text/event-stream' } });
if (!response.ok) throw new Error(`The server answered ${response.status}`);

const events = response.body.pipeThrough(new TextDecoderStream()).pipeThrough(new EventSourceParserStream());
for await (const { event = 'message', data } of events) {
  if (data === '[DONE]') break; // Leaving the loop closes the connection.
  console.log(event, data);
}
