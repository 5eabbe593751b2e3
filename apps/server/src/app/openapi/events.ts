import { EVENT_DATA, eventOf, TEST_EVENT, testData } from '@postern/contract/events';
import { asJson, type Components, typeName } from './schemas.ts';

const HEADERS = {
  'webhook-id': "The event's id. A delivery can arrive more than once.",
  'webhook-timestamp': 'When this attempt was signed, in seconds since 1970.',
  'webhook-signature': 'One or more signatures, as the Standard Webhooks specification defines them.',
};

/** The document's `webhooks`. Call it before describing `events.list`, which then refers to the same schemas. */
export function describeEvents(components: Components): Record<string, object> {
  const events = Object.entries({ ...EVENT_DATA, [TEST_EVENT]: testData }).map(([type, data]) => {
    const post = {
      operationId: `on${typeName(type)}`,
      summary: data.description,
      security: [],
      parameters: Object.entries(HEADERS).map(([name, description]) => ({
        name,
        in: 'header',
        required: true,
        description,
        schema: { type: 'string' },
      })),
      requestBody: {
        required: true,
        content: asJson(components.share(`${typeName(type)}Event`, eventOf(type, data))),
      },
      responses: {
        '2XX': { description: 'Received. After any other answer but 410, it is sent again.' },
        410: { description: 'Switches the webhook off.' },
      },
    };
    return [type, { post }];
  });
  return Object.fromEntries(events);
}
