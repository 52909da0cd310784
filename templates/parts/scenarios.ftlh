<#-- Scenarios, a line each, with their answers. -->
<#import "/parts/cautions.ftlh" as cautions>
<#macro list scenarios>
<ul class="scenarios">
<#list scenarios as each>
<li><span class="what"><a href="${each.href}">${each.title}</a><@flag each/></span> <span class="where">${each.where}<@cautions.of each/></span> <span class="figure"><b><#if each.verdict?has_content>${each.verdict}: </#if>${each.figure}</b> <small>${each.caption}</small></span></li>
</#list>
</ul>
</#macro>

<#macro flag scenario><#if scenario.illustrative> <span class="tag warn">illustrative</span></#if></#macro>

<#-- Links between the pages of a long list. -->
<#macro pager pages>
<#if pages?size gt 1>
<nav class="choices" aria-label="Pages"><span>Page</span>
<#list pages as each><a href="${each.href}"<#if each.current> aria-current="page"</#if>>${each.title}</a> </#list>
</nav>
</#if>
</#macro>
